// The choices at one moment, with the look-ahead's scores, for the instinct to have the last word on.
import type { Fighter } from '../../../state/fighter.ts';
import type { Lookahead } from '../lookahead.ts';
import { showFeatures } from './features.ts';
import type { Network } from './network.ts';
import { Signs } from './signs.ts';

/** In rounds: a choice that scores this far below the best is taken only if nothing else is legal. */
const MARGIN = 4;
const LAST_RESORT = -1000;

export interface Offer {
  /** The look-ahead's chance to win. */
  readonly score: number;
  /** In rounds, below the best offer's. Known once all are in. */
  behind: number;
}

/** The first trait of every kind of choice. */
const BEHIND = 0;
const SIGNS = new Signs(128);

/** A decision of one kind. */
export abstract class Slate<Chosen, Offered extends Offer = Offer> {
  abstract readonly me: Fighter;
  abstract readonly ahead: Lookahead;
  abstract readonly network: Network;
  readonly offers: Offered[] = [];

  /** What it sees of the moment. Only what the decision is filed under may go in. */
  abstract showCues(signs: Signs): void;

  /** What it sees of a choice, besides its score. */
  abstract showTraits(signs: Signs, offer: Offered): void;

  /** The choice, unless the rules refuse it. */
  abstract approved(offer: Offered): Chosen | undefined;

  /** In rounds: each offer's worth, with what the instinct adds. */
  worths(): number[] {
    const { ahead, network, offers } = this;
    let best = Number.NEGATIVE_INFINITY;
    for (const { score } of offers) best = Math.max(best, score);
    let near = 0;
    for (const offer of offers) {
      offer.behind = (best - offer.score) / ahead.round;
      if (offer.behind < MARGIN) near++;
    }
    if (near > 1) network.attend(ahead.impressions.get(network) ?? this.sizeUp(), this.cues());
    const worths: number[] = [];
    for (const offer of offers) {
      const judged =
        offer.behind >= MARGIN ? LAST_RESORT : near > 1 ? network.judge(this.traitsOf(offer)) : 0;
      worths.push(judged - offer.behind);
    }
    return worths;
  }

  /** These three give signs that hold only until the next call of any of them. */
  features(): Signs {
    SIGNS.size = 0;
    showFeatures(SIGNS, this.me, this.ahead);
    return SIGNS;
  }

  cues(): Signs {
    SIGNS.size = 0;
    this.showCues(SIGNS);
    return SIGNS;
  }

  traitsOf(offer: Offered): Signs {
    SIGNS.size = 0;
    SIGNS.add(BEHIND, offer.behind / 2);
    this.showTraits(SIGNS, offer);
    return SIGNS;
  }

  /** The best offer that the rules approve. */
  choose(): Chosen | undefined {
    const worths = this.worths();
    for (let left = worths.length; left > 0; left--) {
      let best = 0;
      for (let at = 1; at < worths.length; at++) if (worths[at] > worths[best]) best = at;
      const chosen = this.approved(this.offers[best]);
      if (chosen) return chosen;
      worths[best] = Number.NEGATIVE_INFINITY;
    }
    return undefined;
  }

  private sizeUp(): readonly number[] {
    const impression = this.network.sizeUp(this.features());
    this.ahead.impressions.set(this.network, impression);
    return impression;
  }
}
