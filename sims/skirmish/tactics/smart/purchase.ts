import type { Fighter } from '../../fighter.ts';
import { type Kit, Price } from '../../kit.ts';
import { Rule } from '../../options.ts';
import { Stride } from '../../rules/combat-rules.ts';
import type { Exchange } from '../../rules/exchange.ts';
import { Yards } from '../../setup.ts';
import { Plight } from './position.ts';

/** What narrows a winner's choice, as a set: the bit of each `Rule` that found no room, and these. */
export enum Bind {
  StepAway = 1 << Rule.Count,
  /** Terrain is behind the loser, so a Bash fells it. */
  Cornered = 2 << Rule.Count,
  /** What keeps a foe off, or takes up its actions, and so draws a fight out. */
  Delay = StepAway | (1 << Rule.Push) | (1 << Rule.Bash) | (1 << Rule.Disarm) | (1 << Rule.Cripple),
  /** The sight arc is so wide that no Parry gets out of it. */
  NoBlindSide = 1 << Rule.Parry,
}

/** A combat rule as `smart` means to buy it, with what it expects of it. */
export class Purchase {
  readonly rule: Rule;
  readonly hand: number;
  /** The `Bind` that forbids it. */
  readonly bind: number;
  /** With the Armor Gap and Shreds. */
  cost: number;
  /** The widest gap at which it can be bought. */
  reach: number;
  readonly choice: number;
  /** What it adds to the gap. */
  yards = 0;
  plight = 0;
  /** The hand that buys an Armor Gap first, or -1; and the Shreds to buy first. */
  gapHand = -1;
  shreds = 0;

  constructor(kit: Kit, binds: number, rule: Rule, hand: number, choice = 0) {
    this.rule = rule;
    this.hand = hand;
    this.bind = rule === Rule.Step && choice === Stride.Away ? Bind.StepAway : 1 << rule;
    this.cost = binds & this.bind ? Price.Never : kit.costs[hand * Rule.Count + rule];
    this.reach = rule === Rule.Step || rule === Rule.Parry ? Yards.Far : kit.weapons[hand].reach;
    this.choice = choice;
  }

  /** Whether it is a Strike with the main weapon and nothing more, of which several may be bought at once. */
  isBare(): boolean {
    return this.rule === Rule.Strike && (this.hand | this.shreds) === 0 && this.gapHand < 0;
  }

  /** Returns false if the rules refuse it. */
  make(exchange: Exchange, winner: Fighter, loser: Fighter): boolean {
    const { rule, hand, gapHand } = this;
    // A Step that was cut short leaves it further off than it planned, and the boons would be lost.
    if (winner.yards[loser.id] > this.reach) return false;
    if (gapHand >= 0) exchange.buy(winner, loser, Rule.ArmorGap, gapHand, 0);
    for (let shreds = this.shreds; shreds > 0; shreds--) exchange.buy(winner, loser, Rule.Shred, hand, 0);
    return exchange.buy(winner, loser, rule, hand, rule === Rule.Sweep ? loser.id : this.choice);
  }
}

/** The purchases that only change the position. */
export function maneuversOf(kit: Kit, binds: number): Purchase[] {
  const maneuvers: Purchase[] = [];
  for (let hand = 0; hand < kit.weapons.length; hand++) {
    const add = (rule: Rule, yards: number, plight: number, choice = 0): void => {
      const maneuver = new Purchase(kit, binds, rule, hand, choice);
      maneuver.yards = yards;
      maneuver.plight = plight;
      if (maneuver.cost < Price.Never) maneuvers.push(maneuver);
    };
    add(Rule.Cripple, 0, Plight.Prone);
    add(Rule.Disarm, 0, Plight.Disarmed);
    if (binds & Bind.Cornered) add(Rule.Bash, 0, Plight.Prone);
    else add(Rule.Bash, 1, 0);
    add(Rule.Step, -1, 0, Stride.Toward);
    add(Rule.Step, 1, 0, Stride.Away);
    add(Rule.Push, 1, 0);
    add(Rule.Parry, 0, Plight.Flanked);
  }
  return maneuvers;
}
