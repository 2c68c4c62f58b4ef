import {
  cached,
  type Dice,
  type DiceSet,
  type Table,
  type Tabulated,
  type Trace,
  tabulate,
} from '../../../engine/game.ts';
import type { Fighter } from '../fighter.ts';
import { Count } from '../metrics.ts';
import * as narrate from '../narration.ts';
import { luckByResult } from './luck.ts';
import { Purpose, streamsFor } from './streams.ts';

type CheckVoice = (rolled: number, result: number) => void;
type Check = Tabulated<CheckVoice>;
type ContestVoice = readonly [CheckVoice, CheckVoice];
/** The attacker's margin: less than 0 if it lost. */
export type MarginTable = Tabulated<ContestVoice>;

/** A1, A2, S6. `edge` is 1 with advantage, -1 with disadvantage, and 0 with neither or both. */
function check(
  dice: Dice,
  set: DiceSet,
  edge: number,
  modifier: number,
  prone: number,
  voice?: CheckVoice,
): number {
  let rolled = dice.roll(set);
  if (edge !== 0) rolled = edge > 0 ? Math.max(rolled, dice.roll(set)) : Math.min(rolled, dice.roll(set));
  const result = Math.max(0, rolled + modifier) >> prone;
  voice?.(rolled, result);
  return result;
}

/** S8, S9 */
function edgeOf(fighter: Fighter, offGuard: number): number {
  return fighter.kit.advantage - offGuard;
}

/** S7 */
function modifierOf(fighter: Fighter): number {
  return fighter.profile.skill - fighter.combats;
}

const checkTable = tabulate((dice, terms: [DiceSet, number, number, number], voice?: CheckVoice) =>
  check(dice, ...terms, voice),
);

/** A9: a helpless fighter rolls nothing, and its result is 0. */
const NO_CHECK: Check = tabulate((_dice, _terms: [], voice?: CheckVoice) => {
  voice?.(0, 0);
  return 0;
})();

/** S1 */
const marginTable = tabulate(
  (dice, checks: [Check, Check], voice?: ContestVoice) =>
    dice.decide(checks[0], voice?.[0]) - dice.decide(checks[1], voice?.[1]),
);

function checkOf(checkDice: DiceSet, fighter: Fighter, offGuard: number): Check {
  if (fighter.kit.helpless === 1) return NO_CHECK;
  return checkTable(checkDice, edgeOf(fighter, offGuard), modifierOf(fighter), fighter.prone);
}

/** All that a fighter's check depends on, as 8 bits. */
function footingOf(fighter: Fighter, offGuard: number): number {
  const { kit, prone, combats } = fighter;
  return prone | (kit.advantage << 1) | (kit.helpless << 2) | (offGuard << 3) | (combats << 4);
}

/** Who is off guard in a contest (S8), as a set. */
export enum OffGuard {
  Attacker = 1,
  Defender = 2,
}

/** In the points that the attacker wins, and in those that the defender does. */
const LUCKS = new WeakMap<MarginTable, readonly Float64Array[]>();

/** The contested Weapon Skill check (S1). */
export class Contest {
  private readonly dice: Dice;
  /** By the attacker's side. */
  private readonly streams: readonly Dice[];
  private readonly trace: Trace | undefined;
  private readonly checkDice: DiceSet;
  /** Sides of several meet in too many ways for tables to pay. */
  private readonly usesTables: boolean;
  /** By the attacker's id and both footings. */
  private readonly tables = new Map<number, MarginTable>();
  /** In teams, by a fighter's id and then its footing: the luck of each result of its check. */
  private readonly checkLucks: (Float64Array | undefined)[][];

  constructor({ dice, trace }: Table, checkDice: DiceSet, fighters: number) {
    this.dice = dice;
    this.trace = trace;
    this.checkDice = checkDice;
    this.usesTables = fighters === 2;
    this.checkLucks = Array.from({ length: fighters }, () => []);
    this.streams = streamsFor(dice, Purpose.Contest, fighters);
  }

  /** What rolls a fighter's attacks, one against one. */
  diceOf(actor: Fighter): Dice {
    return this.streams[actor.side];
  }

  /** The attacker's margin. */
  between(actor: Fighter, target: Fighter, offGuard: OffGuard): number {
    if (!this.usesTables) return this.inTeam(actor, offGuard & 1) - this.inTeam(target, offGuard >> 1);
    const voice = this.trace === undefined ? undefined : this.voicesOf(actor, target, offGuard);
    return this.diceOf(actor).decide(this.tableFor(actor, target, offGuard), voice);
  }

  /** One fighter's result. `offGuard` is 0 or 1. */
  alone(fighter: Fighter, offGuard: number): number {
    const voice = this.trace === undefined ? undefined : this.voiceOf(fighter, offGuard);
    if (fighter.kit.helpless === 1) return NO_CHECK.play(this.dice, voice);
    const edge = edgeOf(fighter, offGuard);
    return check(this.dice, this.checkDice, edge, modifierOf(fighter), fighter.prone, voice);
  }

  /** One against one, for the two as they are now. */
  tableFor(actor: Fighter, target: Fighter, offGuard: OffGuard): MarginTable {
    const { checkDice, tables } = this;
    const key = (actor.id << 16) | (footingOf(actor, offGuard & 1) << 8) | footingOf(target, offGuard >> 1);
    let table = tables.get(key);
    if (table === undefined) {
      table = marginTable(checkOf(checkDice, actor, offGuard & 1), checkOf(checkDice, target, offGuard >> 1));
      tables.set(key, table);
    }
    return table;
  }

  /** One against one. Call before the two count the combat. */
  countLuck(actor: Fighter, target: Fighter, offGuard: OffGuard, margin: number): void {
    if (!this.usesTables) return;
    const table = this.tableFor(actor, target, offGuard);
    const least = table.odds?.results[0] ?? 0;
    const [own, other] = cached(LUCKS, table, () =>
      [1, -1].map((sign) => luckByResult(table, least, (one) => Math.max(0, sign * one))),
    );
    actor.counts[Count.PointsLuck] += own[margin - least] ?? 0;
    target.counts[Count.PointsLuck] += other[margin - least] ?? 0;
  }

  /** With no table of margins, luck is counted in each one's own result. */
  private inTeam(fighter: Fighter, offGuard: number): number {
    const result = this.alone(fighter, offGuard);
    const lucks = this.checkLucks[fighter.id];
    const footing = footingOf(fighter, offGuard);
    lucks[footing] ??= luckByResult(checkOf(this.checkDice, fighter, offGuard), 0, (one) => one);
    fighter.counts[Count.PointsLuck] += lucks[footing][result] ?? 0;
    return result;
  }

  private voicesOf(actor: Fighter, target: Fighter, offGuard: number): ContestVoice {
    return [this.voiceOf(actor, offGuard & 1), this.voiceOf(target, offGuard >> 1)];
  }

  private voiceOf(fighter: Fighter, offGuard: number): CheckVoice {
    return (rolled, result) => this.trace?.(narrate.check(fighter, offGuard, rolled, result));
  }
}
