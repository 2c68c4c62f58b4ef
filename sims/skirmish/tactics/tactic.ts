import type { Decider, Seats } from '../../../engine/game.ts';
import type { Post } from '../field/deployment.ts';
import type { Fighter } from '../fighter.ts';
import type { Matchup } from '../matchup.ts';
import { Buy, Rule } from '../options.ts';
import type { Activation } from '../rules/activation.ts';
import { firstOf } from '../sets.ts';
import { Id, Save, type TacticSpec } from '../setup.ts';
import { type ActionChoice, Opening, openingsOf, takeAction } from './actions.ts';
import { actionDecision, isStepToward, spendingDecision, targetDecision } from './decisions.ts';
import { plainTarget } from './plain.ts';
import { positionOf, progressOf, spendingPositionOf } from './position.ts';
import type { PurchaseChoice } from './purchases.ts';
import type { Situation } from './situation.ts';
import type { Smart } from './smart/smart.ts';
import { pickedBy, type TargetChoice } from './targets.ts';

export const countedEntries = ({ spending = [] }: TacticSpec): number[] =>
  spending.flatMap(({ times }, at) => (times === undefined ? [] : [at]));

/**
 * Makes a fighter's choices. It files each decision under all that the choices depend on, has the engine decide, and
 * hands the choice to the rules. Whether a move finds room is known only by trying: if not, it decides again without it.
 */
export class Tactic {
  private readonly situation: Situation;
  private readonly activation: Activation;
  private readonly smart: Smart;
  private readonly kinds: readonly number[];
  private readonly actions: Decider<Situation, ActionChoice>;
  private readonly spending: Decider<Situation, PurchaseChoice>;
  private readonly targets: Decider<Situation, TargetChoice> | undefined;
  private readonly isPlain: boolean;
  private readonly isBest: boolean;
  private readonly isTeam: boolean;
  /** Whether its purchases depend on no more than what is legal and whether its weapon reaches. */
  private readonly spendsPlainly: boolean;
  private readonly listsStepToward: boolean;

  constructor(
    matchup: Matchup,
    { id, side, member }: Post,
    smart: Smart,
    seats: Seats,
    situation: Situation,
  ) {
    const { tactic } = matchup.profiles[id].spec;
    this.situation = situation;
    this.activation = situation.activation;
    this.smart = smart;
    this.kinds = matchup.kinds;
    this.actions = seats.decider(side, member, actionDecision(smart));
    this.spending = seats.decider(side, member, spendingDecision(smart, countedEntries(tactic)));
    this.targets =
      matchup.setup.sides[1 - side].length > 1
        ? seats.decider(side, member, targetDecision(smart))
        : undefined;
    this.isPlain = tactic.otherwise === 'plain';
    this.isBest = tactic.otherwise === 'best';
    this.isTeam = matchup.posts.length > 2;
    this.spendsPlainly = this.isPlain && !tactic.spending?.length;
    this.listsStepToward = tactic.spending?.some(isStepToward) ?? false;
  }

  act(): void {
    const { situation, activation, actions } = this;
    const { actor, field } = activation;
    const target = this.targetAmong(actor, actor.engaged || field.enemiesOf(actor));
    const isPlanned = !this.isPlain && !this.isTeam;
    const position = isPlanned ? positionOf(activation, field.fighters[0], field.fighters[1]) : 0;
    const progress = isPlanned ? progressOf(activation, target) : 0;
    situation.me = actor;
    situation.foe = target;
    situation.open = this.isPlain ? activation.open : openingsOf(activation, target);
    for (situation.refused = 0; ; ) {
      const key = situation.open | (situation.refused << Opening.Bits);
      const menu =
        actions.find(key, position, progress, 0, 0, 0) ??
        actions.add(situation, key, position, progress, 0, 0, 0);
      const item = menu.fixed ?? actions.pick(menu, situation);
      if (takeAction(activation, item.choice, target)) {
        actions.count(menu, item);
        break;
      }
      situation.refused |= item.choice.bit;
    }
    situation.beginExchange();
  }

  spend(): void {
    const { situation, activation, spending } = this;
    const { exchange } = activation;
    const { winner, loser } = exchange;
    const open = exchange.open();
    const yards = winner.yards[loser.id];
    let position = +(yards <= winner.kit.main.reach);
    let context = 0;
    let points = 0;
    let shreds = 0;
    situation.followUps = 0;
    if (!this.spendsPlainly) {
      position = spendingPositionOf(activation);
      if (this.isTeam && !this.isPlain) situation.followUps = this.smart.followUps(situation);
      context = this.contextOf(open) | (situation.followUps << 16);
      points = exchange.points;
      for (let hand = 0; hand < winner.kit.weapons.length; hand++)
        shreds = (shreds << 15) | Math.min(0x7fff, exchange.rules.shredsOn(winner, hand));
    }
    for (let refused = 0; open !== 0; ) {
      situation.me = winner;
      situation.foe = loser;
      situation.open = open;
      situation.refused = refused;
      const menu =
        spending.find(open, position, context, points, shreds, refused) ??
        spending.add(situation, open, position, context, points, shreds, refused);
      const item = menu.fixed ?? spending.pick(menu, situation);
      const { choice } = item;
      if (choice.rule === Rule.Count) activation.stop();
      else if (
        !activation.buy(choice, choice.rule === Rule.Sweep ? this.victimOfSweep(choice.hand) : loser)
      ) {
        refused |= choice.bit;
        continue;
      }
      spending.count(menu, item);
      if (choice.counter >= 0) situation.taken[choice.counter]++;
      if (this.listsStepToward && !choice.isListed) this.noteGap(choice, yards);
      return;
    }
    activation.stop();
  }

  private noteGap({ rule }: PurchaseChoice, yards: number): void {
    const { winner, loser } = this.activation.exchange;
    this.situation.keepsAway ||= rule === Rule.Prod || winner.yards[loser.id] > yards;
  }

  /** What a purchase depends on besides the position, as one number. */
  private contextOf(open: number): number {
    const { exchange, actions } = this.activation;
    const { winner, loser, lastShift, isCounter } = exchange;
    const hasArmorPoints = (open & Buy.Cleave) !== 0 && loser.hasArmorPoints();
    return (
      (loser.id === Id.Terrain ? Id.Terrain : this.kinds[loser.id]) |
      (lastShift << 5) |
      (+hasArmorPoints << 7) |
      (+(loser.health <= 0) << 8) |
      (+(winner.engaged === loser.bit) << 9) |
      (+(winner.opposite === loser.id) << 10) |
      (+isCounter << 11) |
      (actions << 12)
    );
  }

  /** An Armor Gap that is waiting goes to an enemy with a save, if one is in reach. */
  private victimOfSweep(hand: number): Fighter {
    const { exchange, field } = this.activation;
    const victims = exchange.rules.sweepable(exchange.winner, exchange.loser, hand);
    let armored = 0;
    for (let rest = exchange.rules.hasArmorGap(exchange.winner) ? victims : 0; rest !== 0; rest &= rest - 1)
      if (field.fighters[firstOf(rest)].profile.armorSave !== Save.None) armored |= rest & -rest;
    return this.targetAmong(exchange.winner, armored || victims);
  }

  /** One of a set of enemies that is not empty. */
  private targetAmong(me: Fighter, enemies: number): Fighter {
    const { situation, activation, targets } = this;
    const { fighters } = activation.field;
    if (targets === undefined || (enemies & (enemies - 1)) === 0) return fighters[firstOf(enemies)];
    situation.me = me;
    situation.candidates = situation.fitting = enemies;
    // The learner's facts are about the enemy that it would go for by default.
    if (this.isBest) situation.foe = this.smart.favorite(situation, enemies);
    const choice = targets.decide(situation, activation.due, +(me.engaged !== 0));
    const picked = pickedBy(choice, me, fighters, situation.fitting);
    if ((picked & (picked - 1)) === 0) return fighters[firstOf(picked)];
    return this.isPlain ? plainTarget(situation, picked) : this.smart.favorite(situation, picked);
  }
}

/** By fighter id. Copies of a fighter on one side share one, and so share its menus. */
export function tacticsOf(matchup: Matchup, smart: Smart, seats: Seats, situation: Situation): Tactic[] {
  const tactics: Tactic[] = [];
  for (const post of matchup.posts)
    tactics.push(tactics[matchup.kinds[post.id]] ?? new Tactic(matchup, post, smart, seats, situation));
  return tactics;
}
