import type { Profile } from '../profile.ts';
import type { BlowTable } from '../rules/blow.ts';
import { Body } from '../rules/body.ts';
import type { MarginTable } from '../rules/contest.ts';
import type { Gauge } from '../tactics/gauge.ts';
import type { Intents } from '../tactics/tactic.ts';
import type { Receipt } from './receipts.ts';

/** All of a fighter that is not part of a `Pose`. */
export class Health extends Body {
  readonly side: number;
  /** That of its enemy's tactic. */
  readonly gauge: Gauge;
  readonly fullWounds: number;
  level = 0;
  private readonly fullArmorPoints: number;
  private readonly fullLevel: number;

  constructor(side: number, { wounds, armorPoints }: Profile, gauge: Gauge) {
    super();
    this.side = side;
    this.gauge = gauge;
    this.fullWounds = wounds;
    this.fullArmorPoints = armorPoints;
    this.fullLevel = gauge.levels - 1;
  }

  reset(): void {
    this.wounds = this.fullWounds;
    this.armorPoints = this.fullArmorPoints;
    this.level = this.fullLevel;
  }
}

/** A contest about to be rolled. Several scenes may come to the same one. */
export interface Clash {
  /** The pose, the actor's id, and the actions that it has left. */
  readonly key: readonly number[];
  /** By the winner's side. */
  readonly intents: readonly Intents[];
  /** At `tie + margin * levels + level`, by the level of the loser's health. */
  readonly upshots: (Upshot | undefined)[];
  readonly tie: number;
  readonly levels: number;
  /** No upshot so far does harm with a margin between these. */
  below: number;
  above: number;
}

/** The start of an activation, and what happens in it up to the contest. */
export class Scene {
  /** The pose, and then the actor's id. */
  readonly key: readonly number[];
  readonly actor: Health;
  readonly target: Health;
  /** Since the last tally: how often it was played, and the points won and lost in it. Receipts leave points out, so as to be few. */
  times = 0;
  won = 0;
  lost = 0;
  /** The rest is filled in when it is first played. */
  counts: Receipt | undefined = undefined;
  usage: Receipt | undefined = undefined;
  /** What follows, if there is no contest. */
  next: Scene | undefined = undefined;
  /** Otherwise its margin, as the first combat of a round and as the second (S7). */
  first: MarginTable | undefined = undefined;
  second: MarginTable | undefined = undefined;
  clash: Clash | undefined = undefined;

  constructor(key: readonly number[], actor: Health, target: Health) {
    this.key = key;
    this.actor = actor;
    this.target = target;
  }
}

/** Like sets of damage, bought one after another. */
export class Volley {
  readonly table: BlowTable;
  readonly bonus: number;
  readonly shreds: number;
  readonly sets: number;
  next: Volley | undefined = undefined;
  /** The upshot if the loser is out by the end of it, and the rest is never bought. */
  fatal: Upshot | undefined = undefined;

  constructor(table: BlowTable, bonus: number, shreds: number, sets: number) {
    this.table = table;
    this.bonus = bonus;
    this.shreds = shreds;
    this.sets = sets;
  }
}

/** The rest of an activation, once the margin of its contest is known. */
export interface Upshot {
  readonly intent: object;
  readonly loser: Health;
  /** The loser's health when this was first met. */
  readonly wounds: number;
  readonly armorPoints: number;
  /** 0 if the loser's Armor Points are destroyed before any damage (S18), and otherwise all ones. */
  readonly spared: number;
  readonly volley: Volley | undefined;
  /** These take the damage to have dealt no wound. `wounding` is the difference if it does. */
  readonly counts: Receipt;
  readonly usage: Receipt;
  readonly wounding: Receipt;
  readonly next: Scene;
  /** How the duel is won, if it ends here. */
  readonly way: number;
  /** How often it was played since `usage` was last told. */
  times: number;
}
