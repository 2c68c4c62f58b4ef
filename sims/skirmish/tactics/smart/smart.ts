// `smart`'s answer to each decision. It scores every choice on offer, in log-odds of winning, and takes the highest.
// `best` starts learning from the same scores.
import { type Builtin, indexOfHighest, type Offer } from '../../../../engine/game.ts';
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
import { LEAST_GAIN, PurchaseMenu } from './purchase-menu.ts';
import { bestToAttack, followUpsOf, isWorthAttacking } from './team.ts';

/**
 * For each fighter on the field, how far `best` starts out favoring `smart`'s own choice. The more fighters, the less one
 * choice shows in who wins, and the more of what is learned about it is noise.
 */
const LEAD_BY_FIGHTER = 0.04;
/** A purchase is favored so many times as much. It has a plan behind it, and far more situations to be learned in. */
const PURCHASE_LEAD = 3;

/** The log-odds that a gain in the chance of winning comes to, near a value. A value is that chance less a half. */
const logOddsSlope = (value: number): number => 1 / Math.max(0.05, 0.25 - value * value);

export class Smart {
  readonly actions: Builtin<Situation, ActionChoice>;
  readonly spending: Builtin<Situation, PurchaseChoice>;
  readonly targets: Builtin<Situation, TargetChoice>;
  private readonly matchup: Matchup;
  private readonly plans: Plans;
  private readonly lead: number;

  constructor(matchup: Matchup) {
    this.matchup = matchup;
    this.plans = new Plans(matchup);
    this.lead = LEAD_BY_FIGHTER * matchup.posts.length;
    const alone: Smart['actions'] = {
      choose: (situation, offer) =>
        offer.choices()[
          offer.choices().length === 1 ? 0 : indexOfHighest(this.scoreActions(situation, offer))
        ],
      preferences: (situation, offer) => this.scoreActions(situation, offer),
    };
    const inTeam: Smart['actions'] = {
      live: true,
      choose: (situation, offer) => this.teamAction(situation, offer),
      preferences: (situation, offer) => this.preferring(this.teamAction(situation, offer), offer),
    };
    this.actions = matchup.posts.length > 2 ? inTeam : alone;
    this.spending = {
      live: true,
      choose: (situation, offer) => this.purchase(situation, offer),
      preferences: (situation, offer) => this.scorePurchases(situation, offer),
    };
    this.targets = {
      choose: () => ANY_TARGET,
      preferences: (_, offer) => this.preferring(ANY_TARGET, offer),
    };
  }

  /** Whom of a set of enemies to make for, to attack or to Sweep. */
  favorite(situation: Situation, enemies: number): Fighter {
    const { activation, me } = situation;
    const { fighters } = activation.field;
    if (activation.due === Due.Purchase) return fighters[firstOf(pickedBy(WEAKEST, me, fighters, enemies))];
    return me.engaged === 0 ? plainTarget(situation, enemies) : bestToAttack(activation, this.plans, enemies);
  }

  followUps({ activation, duel }: Situation): number {
    return followUpsOf(activation, this.matchup.firstIn(duel));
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
    const values = this.plans.between(me, foe).valueActions(me.side, offer.key.b, offer.key.c, offer);
    if (values === undefined) return this.preferring(this.usualAction(situation, offer.choices()), offer);
    const slope = logOddsSlope(values[0]);
    return values.map((value, at) => slope * (value - values[0] - at * LEAST_GAIN));
  }

  private preferring<Choice>(choice: Choice, offer: Offer<Choice>): number[] {
    return offer.choices().map((one) => (one === choice ? 0 : -this.lead));
  }

  private purchase(situation: Situation, offer: Offer<PurchaseChoice>): PurchaseChoice {
    const { foe } = situation;
    if (foe.id === Id.Terrain) return plainPurchase(situation, offer);
    const menu = this.purchaseMenu(situation, offer);
    if (foe.reads !== undefined) menu.noteHealthRead(foe);
    return offer.choices()[menu.pickFor(foe)];
  }

  private scorePurchases(situation: Situation, offer: Offer<PurchaseChoice>): number[] {
    const { foe } = situation;
    if (foe.id === Id.Terrain) return this.preferring(plainPurchase(situation, offer), offer);
    const menu = this.purchaseMenu(situation, offer);
    const pick = menu.pickFor(foe);
    const values = menu.valuesFor(foe);
    const slope = logOddsSlope(values[pick]);
    return values.map((value, at) =>
      at === pick ? 0 : slope * (value - values[pick]) - PURCHASE_LEAD * this.lead,
    );
  }

  /** All that this reads is in the key of the engine's menu, which keeps the result. */
  private purchaseMenu(situation: Situation, offer: Offer<PurchaseChoice>): PurchaseMenu {
    if (offer.notes !== undefined) return offer.notes as PurchaseMenu;
    const { me, foe, activation, followUps } = situation;
    const { isCounter, points } = activation.exchange;
    const choices = offer.choices();
    const plan = this.plans.between(me, foe);
    const node = foe.health > 0 ? plan.graph.spendingLike(offer.key.b, me.side) : undefined;
    const values = node && plan.valuePurchases(node, isCounter, activation.actions, points, followUps, offer);
    // The plan knows of no other enemy. A Sweep does all that a Strike does, and has the choice of them.
    const sweep = me.engaged === foe.bit ? -1 : choices.findIndex(({ rule }) => rule === Rule.Sweep);
    const isPlanned = values !== undefined && (sweep < 0 || values[sweep] !== undefined);
    const favored = sweep >= 0 || isPlanned ? sweep : choices.indexOf(plainPurchase(situation, offer));
    const menu = new PurchaseMenu(
      plan.scales[foe.side],
      isPlanned ? values : choices.map(() => undefined),
      favored,
    );
    offer.notes = menu;
    return menu;
  }
}
