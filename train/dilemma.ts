// One situation as a pupil meets it: what it tries, how often, and what comes of it.
import type { Network } from '../sims/martial/tactics/smart/instinct/network.ts';
import type { Signs } from '../sims/martial/tactics/smart/instinct/signs.ts';
import type { Slate } from '../sims/martial/tactics/smart/instinct/slate.ts';
import type { Lookahead } from '../sims/martial/tactics/smart/lookahead.ts';

/** In rounds: how much worse a choice may look and still be tried often, and now and then. */
const USUALLY = 0.12;
const SELDOM = { within: 0.8, share: 0.14 };
/** Most situations are rare, and teach too little to be worth describing. */
const FIRST_VISITS = 4;

export interface Tried {
  readonly traits: Signs;
  /** In rounds, below the look-ahead's best. */
  readonly behind: number;
  times: number;
  /** Summed over those times. */
  advantage: number;
}

export interface Lesson {
  readonly network: Network;
  readonly features: Signs;
  readonly cues: Signs;
  /** What a round is worth. */
  readonly round: number;
  readonly tried: readonly Tried[];
}

const FEATURES = new WeakMap<Lookahead, Signs>();

export class Dilemma<Chosen> {
  readonly best: Chosen;
  private readonly slate: Slate<Chosen>;
  private visits = 0;
  /** The rest is empty until the situation has come up a few times. */
  private options: (Tried & { readonly chosen: Chosen; readonly odds: number })[] = [];
  private cues: Signs | undefined;

  constructor(slate: Slate<Chosen>) {
    this.slate = slate;
    this.best = slate.choose() as Chosen;
  }

  /** Call in the situation. `luck` is from 0 to 1. Gives 0 for `best`, and otherwise an option's place from 1. */
  draw(luck: number): number {
    if (this.visits++ === FIRST_VISITS) this.describe();
    const { options } = this;
    let left = luck;
    for (let at = 0; at < options.length; at++) {
      left -= options[at].odds;
      if (left < 0) return at + 1;
    }
    return 0;
  }

  choice(option: number): Chosen {
    return option === 0 ? this.best : this.options[option - 1].chosen;
  }

  learn(option: number, advantage: number): void {
    if (option === 0) return;
    this.options[option - 1].times++;
    this.options[option - 1].advantage += advantage;
  }

  lesson(): Lesson | undefined {
    const { network, ahead } = this.slate;
    const tried = this.options.flatMap(({ traits, behind, times, advantage }) =>
      times > 0 ? { traits, behind, times, advantage } : [],
    );
    if (tried.length < 2) return undefined;
    const features = FEATURES.get(ahead) as Signs;
    return { network, features, cues: this.cues as Signs, round: ahead.round, tried };
  }

  private describe(): void {
    const { slate } = this;
    const worths = slate.worths();
    const most = Math.max(...worths);
    const legal = slate.offers.flatMap((offer, at) => {
      const chosen = worths[at] > most - 4 * SELDOM.within && slate.approved(offer);
      return chosen ? { chosen, at } : [];
    });
    const oddsWithin = (rounds: number): number[] => {
      const weights = legal.map(({ at }) => Math.exp((worths[at] - most) / rounds));
      const sum = weights.reduce((all, one) => all + one, 0);
      return weights.map((weight) => weight / sum);
    };
    const [usual, rare] = [oddsWithin(USUALLY), oddsWithin(SELDOM.within)];
    if (!FEATURES.has(slate.ahead)) FEATURES.set(slate.ahead, slate.features().copy());
    this.cues = slate.cues().copy();
    this.options = legal.map(({ chosen, at }, place) => ({
      chosen,
      odds: (1 - SELDOM.share) * usual[place] + SELDOM.share * rare[place],
      traits: slate.traitsOf(slate.offers[at]).copy(),
      behind: slate.offers[at].behind,
      times: 0,
      advantage: 0,
    }));
  }
}
