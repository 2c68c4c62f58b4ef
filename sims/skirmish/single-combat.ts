// One against one on open ground, as the engine's solver needs it: a step is one choice and the roll that follows it,
// and the state between steps can be saved. Where the two stand does not matter, only how they stand to each other.
import {
  type HealthReads,
  Next,
  Outcome,
  type Roll,
  type RollingModel,
  type Seats,
  type Side,
  type Table,
} from '../../engine/game.ts';
import type { Boons } from './boons.ts';
import { Skirmish } from './duel.ts';
import { Length, Ray } from './field/ray.ts';
import type { Fighter } from './fighter.ts';
import type { Matchup } from './matchup.ts';
import { Buy, Rule } from './options.ts';
import type { Profile } from './profile.ts';
import { Due } from './rules/activation.ts';
import { Id } from './setup.ts';
import { progressOf, resume } from './tactics/position.ts';
import { PURCHASES } from './tactics/purchases.ts';
import type { Smart } from './tactics/smart/smart.ts';

/** Lengths and headings are saved in these parts of 1: far finer than `Length.Hair`, and far coarser than a rounding error. */
const GRAIN = 1 << 26;

/** The places of a situation's numbers. Both fighters' own come after `Fighters`, and the counts of `times` last. */
enum At {
  Turn = 0,
  Exchange = 1,
  Points = 2,
  Yards = 3,
  Fraction = 4,
  Fighters = 5,
  Times = 15,
}

/** The places of one fighter's numbers, from its first. */
enum Own {
  Status = 0,
  FacingX = 1,
  FacingY = 2,
  Shreds = 3,
  Count = 5,
}

const ray = new Ray();

/**
 * Both fighters have always had as many combats, so S7 takes as much off each check and leaves the margin alone. That
 * fails if a check can be halved, be helpless, or stop at 0. Gives whether none of that comes from this fighter.
 */
function checksStayLevel({ checkDice }: Matchup, { spec, fullKit, skill }: Profile): boolean {
  const { tactic, start } = spec;
  const buysOnlyStrikes = tactic.otherwise === 'plain' && !tactic.spending?.length;
  const upsets = !buysOnlyStrikes && (fullKit.purchases & (Buy.Cripple | Buy.Disarm)) !== 0;
  return !upsets && !start?.prone && !start?.disarmed && checkDice.least + skill > 0;
}

export class SingleCombat extends Skirmish implements RollingModel {
  readonly fields: readonly string[];
  readonly stepFields: number;
  /** Far below any gain that matters, and above the solver's own preference for a later loss. */
  readonly tolerance = 1e-7;
  private readonly a: Fighter;
  private readonly b: Fighter;
  private readonly highestResult: number;
  /** Whether a condition may ask about combats, which otherwise do not matter after a round's last contest. */
  private readonly readsCombats: boolean;
  /** If not, neither they nor who moved first is saved, which halves the situations. */
  private readonly combatsMatter: boolean;

  constructor(matchup: Matchup, smart: Smart, table: Table, seats: Seats, reads: HealthReads | undefined) {
    super(matchup, smart, table, seats);
    [this.a, this.b] = this.field.fighters;
    this.a.reads = this.b.reads = reads;
    this.highestResult = matchup.highestResult;
    this.readsCombats = matchup.profiles.some(({ spec }) => JSON.stringify(spec.tactic).includes('combats'));
    this.combatsMatter =
      this.readsCombats || !matchup.profiles.every((profile) => checksStayLevel(matchup, profile));
    const gap = 'the gap between the two';
    this.fields = [
      ...['whose turn it is', 'what has been bought', 'the combat points left', gap, gap],
      ...this.field.fighters.flatMap(({ name }) =>
        ['status', 'facing', 'facing', 'Shreds', 'Shreds'].map((part) => `${name}'s ${part}`),
      ),
      ...Array.from(this.situation.taken, () => 'the count of an entry\'s "times"'),
      'whether the exchange has wounded',
    ];
    this.stepFields = this.fields.length - 1;
  }

  override start(index: number): Side {
    const first = super.start(index);
    this.activation.begin(this.field.fighters[first]);
    return first;
  }

  override playRound(round: number): Outcome {
    this.activation.round = round;
    for (;;) {
      this.playActivation();
      if (this.field.outcome !== Outcome.Ongoing || this.passTurn() & (Next.RoundIfA << this.first))
        return this.field.outcome;
      this.dice.nextTurn();
    }
  }

  step(): Next {
    const { activation } = this;
    activation.exchange.lastDamage = Rule.Strike;
    if (this.beginStep()) {
      if (activation.due === Due.Damage) activation.exchange.victim.notePool();
      activation.settle(activation.roll());
    }
    return this.passTurn();
  }

  beginStep(): boolean {
    this.decide();
    return this.activation.isRollDue;
  }

  nextRoll(): Roll {
    const { due, exchange, contest, actor, target, offGuard } = this.activation;
    const { highestResult } = this;
    if (due === Due.Contest) {
      const table = contest.tableFor(actor, target, offGuard);
      return { table, dice: contest.diceOf(actor), least: -highestResult, most: highestResult };
    }
    const effect = exchange.damageSet();
    return { table: effect.table, dice: this.activation.damageDice, effect, least: 0, most: 1 };
  }

  endStep(result: number): Next {
    const { activation } = this;
    if (activation.isRollDue) activation.settle(result);
    return this.passTurn();
  }

  mover(): Side {
    return this.activation.actor.side;
  }

  points(side: Side): number {
    return side === 0 ? this.a.health : this.b.health;
  }

  setPoints(a: number, b: number): void {
    this.a.health = a;
    this.b.health = b;
  }

  override health(side: Side): number {
    const { wounds, woundsAtFirst } = this.field.fighters[side];
    return Math.max(0, wounds) / woundsAtFirst;
  }

  save(words: Int32Array): void {
    const { activation, situation, a, b, combatsMatter } = this;
    const first = combatsMatter ? this.first : 0;
    const { actor, due, exchange } = activation;
    const isSpending = due === Due.Purchase || due === Due.Damage;
    const isLastContestOver = actor.side !== first && activation.hasAttacked && due !== Due.Contest;
    const combats = !combatsMatter || (isLastContestOver && !this.readsCombats) ? 0 : actor.combats;
    const progress = progressOf(activation, actor === a ? b : a);
    for (let at = 0; at < words.length; at++) words[at] = 0;
    words[At.Turn] =
      first | (actor.id << 1) | (due << 2) | (combats << 5) | (+(a.opposite === b.id) << 7) | (progress << 8);
    if (isSpending) {
      const { winner, lastShift, pending } = exchange;
      const bought = pending === undefined ? 0 : pending.index;
      words[At.Exchange] =
        winner.id |
        (lastShift << 1) |
        (+situation.keepsAway << 3) |
        (+exchange.hasDealt << 4) |
        (bought << 5);
      words[At.Points] = exchange.points;
      for (let at = 0; at < situation.taken.length; at++) words[At.Times + at] = situation.taken[at];
      if (words.length > this.stepFields && exchange.hasDealt)
        words[this.stepFields] = exchange.woundingHits.hasWounded;
    }
    ray.aim(a, b);
    const { dx, dy } = ray;
    const gap = Math.round((ray.length - Length.Base) * GRAIN);
    words[At.Yards] = Math.floor(gap / GRAIN);
    words[At.Fraction] = gap - words[At.Yards] * GRAIN;
    for (let at = At.Fighters, one = a; at < At.Times; at += Own.Count, one = b) {
      const { armorGap, shreds } = this.boonsOf(one);
      words[at + Own.Status] = (one.status << 1) | +armorGap;
      words[at + Own.FacingX] = Math.round((one.facingX * dx + one.facingY * dy) * GRAIN);
      words[at + Own.FacingY] = Math.round((one.facingY * dx - one.facingX * dy) * GRAIN);
      words[at + Own.Shreds] = shreds[0];
      words[at + Own.Shreds + 1] = shreds[1];
    }
  }

  load(words: Int32Array, pointsA: number, pointsB: number): void {
    const { activation, situation, field } = this;
    const { exchange } = activation;
    const turn = words[At.Turn];
    const spent = words[At.Exchange];
    const actorId = (turn >> 1) & 1;
    exchange.clear();
    exchange.begin(
      field.fighters[spent & 1],
      field.fighters[~spent & 1],
      words[At.Points],
      (spent & 1) !== actorId,
    );
    for (let at = At.Fighters, one = this.a; at < At.Times; at += Own.Count, one = this.b) {
      const boons = this.boonsOf(one);
      one.setStatus(words[at + Own.Status] >> 1);
      one.x = one.id * (Length.Base + words[At.Yards] + words[At.Fraction] / GRAIN);
      one.y = 0;
      one.facingX = words[at + Own.FacingX] / GRAIN;
      one.facingY = words[at + Own.FacingY] / GRAIN;
      one.opposite = turn & 128 ? one.id ^ 1 : Id.Nobody;
      one.combats = (turn >> 5) & 3;
      boons.armorGap = (words[at + Own.Status] & 1) !== 0;
      boons.shreds[0] = words[at + Own.Shreds];
      boons.shreds[1] = words[at + Own.Shreds + 1];
    }
    this.setPoints(pointsA, pointsB);
    if (this.combatsMatter) this.first = (turn & 1) as Side;
    field.outcome = Outcome.Ongoing;
    field.surveyAll();
    resume(activation, actorId, turn >> 8);
    activation.due = (turn >> 2) & 7;
    exchange.hasDealt = (spent & 16) !== 0;
    exchange.lastShift = (spent >> 1) & 3;
    if (activation.due === Due.Damage) exchange.pending = PURCHASES[spent >> 5][0];
    situation.keepsAway = (spent & 8) !== 0;
    for (let at = 0; at < situation.taken.length; at++) situation.taken[at] = words[At.Times + at];
    if (words.length > this.stepFields) exchange.woundingHits.hasWounded = words[this.stepFields];
  }

  private boonsOf(fighter: Fighter): Boons {
    const { winner, rules } = this.activation.exchange;
    return fighter === winner ? rules.boonsFor(fighter, fighter) : fighter.boons;
  }

  /** A5, S7: once an activation is over, the other fighter's begins. */
  private passTurn(): Next {
    const { activation, a, b } = this;
    if (activation.due !== Due.Nothing) return Next.SameTurn;
    activation.begin(activation.actor === a ? b : a);
    if (activation.actor.side === this.first) a.combats = b.combats = 0;
    return Next.NewTurn | (Next.RoundIfA << activation.actor.side);
  }
}
