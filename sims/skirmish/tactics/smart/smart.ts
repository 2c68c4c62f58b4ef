// `smart`'s answer to each decision. It scores every choice on offer, in log-odds of winning, and takes the highest.
// `best` starts learning from the same scores.
import type { Builtin, Offer } from '../../../../engine/game.ts';
import type { Fighter } from '../../fighter.ts';
import type { Matchup } from '../../matchup.ts';
import { Action, Rule } from '../../options.ts';
import { Due } from '../../rules/activation.ts';
import { firstOf } from '../../sets.ts';
import { Id } from '../../setup.ts';
import { ACTS, type ActionChoice, MOVES, WAIT } from '../actions.ts';
import { plainPurchase, plainTarget } from '../plain.ts';
import type { PurchaseChoice } from '../purchases.ts';
import type { Situation } from '../situation.ts';
import { ANY_TARGET, pickedBy, type TargetChoice, WEAKEST } from '../targets.ts';
import { Plans } from './plans.ts';
import { bestToAttack, isWorthAttacking } from './team.ts';

/** What an action must gain over the more usual ones before it. */
const LEAST_ACTION_GAIN = 2e-4;
/** Near an even chance, a chance of winning comes to this many times as much in log-odds. */
const LOG_ODDS = 4;
/** The lead of a choice that is preferred by a rule of thumb, with no value worked out for it. */
const PREFERRED = 0.1;

function highest(scores: ArrayLike<number>): number {
  let best = 0;
  for (let at = 1; at < scores.length; at++) if (scores[at] > scores[best]) best = at;
  return best;
}

const preferring = <Choice>(choice: Choice, offer: Offer<Choice>): number[] =>
  offer.choices().map((one) => (one === choice ? PREFERRED : 0));

export class Smart {
  readonly actions: Builtin<Situation, ActionChoice>;
  readonly spending: Builtin<Situation, PurchaseChoice>;
  readonly targets: Builtin<Situation, TargetChoice>;
  private readonly plans: Plans;

  constructor(matchup: Matchup) {
    this.plans = new Plans(matchup);
    const alone: Smart['actions'] = {
      choose: (situation, offer) =>
        offer.choices()[offer.choices().length === 1 ? 0 : highest(this.scoreActions(situation, offer))],
      preferences: (situation, offer) => this.scoreActions(situation, offer),
    };
    const inTeam: Smart['actions'] = {
      live: true,
      choose: (situation, offer) => this.teamAction(situation, offer),
      preferences: (situation, offer) => preferring(this.teamAction(situation, offer), offer),
    };
    this.actions = matchup.posts.length > 2 ? inTeam : alone;
    this.spending = {
      live: true,
      choose: (situation, offer) => this.purchase(situation, offer),
      preferences: (situation, offer) => this.scorePurchases(situation, offer, this.bandOf(situation)),
    };
    this.targets = { choose: () => ANY_TARGET, preferences: (_, offer) => preferring(ANY_TARGET, offer) };
  }

  /** Whom of a set of enemies to make for, to attack or to Sweep. */
  favorite(situation: Situation, enemies: number): Fighter {
    const { activation, me } = situation;
    const { fighters } = activation.field;
    if (activation.due === Due.Purchase) return fighters[firstOf(pickedBy(WEAKEST, me, fighters, enemies))];
    return me.engaged === 0 ? plainTarget(situation, enemies) : bestToAttack(activation, this.plans, enemies);
  }

  private bandOf({ me, foe }: Situation): number {
    return foe.id === Id.Terrain ? 0 : this.plans.between(me, foe).scales[foe.side].bandOf(foe);
  }

  /** The first choice on offer is the usual one: see `actionsOffered`. */
  private usualAction({ me }: Situation, choices: readonly ActionChoice[]): ActionChoice {
    if (me.kit.helpless && choices.includes(ACTS[Action.PickUp])) return ACTS[Action.PickUp];
    return choices[0].action === Action.Move && choices.includes(MOVES.around) ? MOVES.around : choices[0];
  }

  private teamAction(situation: Situation, offer: Offer<ActionChoice>): ActionChoice {
    const { activation, me, foe } = situation;
    const choices = offer.choices();
    const usual = this.usualAction(situation, choices);
    // Having waited, it gets on with the fight, or two careful sides would spend most of their rounds waiting.
    const mayWait = usual.action === Action.Attack && me.waits === 0 && choices[choices.length - 1] === WAIT;
    return mayWait && !isWorthAttacking(activation, this.plans, foe) ? WAIT : usual;
  }

  private scoreActions(situation: Situation, offer: Offer<ActionChoice>): number[] {
    const { me, foe } = situation;
    const scores = this.plans.between(me, foe).scoreActions(me.side, offer.key.b, offer.key.c, offer);
    if (scores === undefined || scores.some(Number.isNaN))
      return preferring(this.usualAction(situation, offer.choices()), offer);
    return scores.map((score, at) => LOG_ODDS * (score - at * LEAST_ACTION_GAIN));
  }

  private scorePurchases(situation: Situation, offer: Offer<PurchaseChoice>, band: number): number[] {
    const { me, foe, activation } = situation;
    const { isCounter, points } = activation.exchange;
    const choices = offer.choices();
    const sweep = me.engaged === foe.bit ? undefined : choices.find(({ rule }) => rule === Rule.Sweep);
    const plan = foe.id === Id.Terrain || band === 0 ? undefined : this.plans.between(me, foe);
    const node = plan?.graph.spendingLike(offer.key.b, me.side);
    if (!plan || !node) return preferring(sweep ?? plainPurchase(situation, offer), offer);
    const scores = plan.scorePurchases(node, isCounter, activation.actions, points, band, offer);
    // The plan knows of no other enemy. A Sweep does all that a Strike does, and has the choice of them.
    if (sweep && Number.isNaN(scores[choices.indexOf(sweep)])) return preferring(sweep, offer);
    if (sweep) scores[choices.indexOf(sweep)] += LEAST_ACTION_GAIN;
    return scores.map((score) => LOG_ODDS * (Number.isNaN(score) ? -1 : score));
  }

  /** A menu keeps its pick for each band of the loser's health. */
  private purchase(situation: Situation, offer: Offer<PurchaseChoice>): PurchaseChoice {
    const { me, foe } = situation;
    if (foe.id === Id.Terrain) return plainPurchase(situation, offer);
    const scale = this.plans.between(me, foe).scales[foe.side];
    const { tops } = scale;
    const band = scale.bandOf(foe);
    offer.notes ??= tops.map(() => -1);
    const picks = offer.notes as number[];
    if (picks[band] < 0) picks[band] = highest(this.scorePurchases(situation, offer, band));
    if (foe.reads !== undefined) this.noteHealthRead(situation, offer, tops, band);
    return offer.choices()[picks[band]];
  }

  /** Tells the solver the range of the loser's health over which the pick is the same. */
  private noteHealthRead(
    situation: Situation,
    offer: Offer<PurchaseChoice>,
    tops: readonly number[],
    band: number,
  ): void {
    const { foe } = situation;
    const picks = offer.notes as number[];
    const isSame = (other: number): boolean => {
      if (picks[other] < 0) picks[other] = highest(this.scorePurchases(situation, offer, other));
      return picks[other] === picks[band];
    };
    const last = tops.length - 1;
    let [from, to] = [band, band];
    while (from > 1 && isSame(from - 1)) from--;
    while (to < last && isSame(to + 1)) to++;
    if (from > 1 || to < last)
      foe.reads?.within(foe.side, tops[from - 1] + 1, to < last ? tops[to] : Infinity);
  }
}
