import { type Dice, type Duel, Outcome, type Side, type Table, type View } from '../../engine/game.ts';
import { Field } from './field/field.ts';
import { Sight } from './field/sight.ts';
import { Terrain } from './field/terrain.ts';
import { Walker } from './field/walker.ts';
import { Fighter } from './fighter.ts';
import type { Matchup } from './matchup.ts';
import { FELLING_RULES } from './metrics.ts';
import { Activation } from './rules/activation.ts';
import { CombatRules } from './rules/combat-rules.ts';
import type { Contest } from './rules/contest.ts';
import type { Damage } from './rules/damage.ts';
import { Exchange } from './rules/exchange.ts';
import { Scenery } from './rules/scenery.ts';
import { Margins, Usage } from './rules/usage.ts';
import { firstOf } from './sets.ts';
import type { Tactic } from './tactics/tactic.ts';
import { viewOf } from './view.ts';

/** A fight between two sides, round by round (A5, A11). */
export class Skirmish implements Duel {
  readonly field: Field;
  readonly activation: Activation;
  /** By side. */
  private readonly fullHealth: readonly number[];
  private readonly dice: Dice;
  private readonly matchup: Matchup;

  /** `tactics` are by fighter id. */
  constructor(matchup: Matchup, tactics: readonly Tactic[], table: Table, contest: Contest, damage: Damage) {
    const { setup, posts, profiles } = matchup;
    const { rules, arena } = setup;
    const { trace, counts } = table;
    const margins = new Margins(profiles.map(({ kits }) => kits));
    const fighters = posts.map((post, id) => {
      const enemies = profiles.filter((_, other) => posts[other].side !== post.side);
      const useful = enemies.reduce((set, { exposed }) => set | exposed, 0);
      const usage = new Usage(margins, useful, table.open[post.side], table.used[post.side]);
      return new Fighter(post, profiles[id], tactics[id], counts[post.side], usage);
    });
    const field = new Field(fighters, new Terrain(arena.terrain));
    const sight = new Sight(field, rules.sight_arc);
    const parts = {
      field,
      sight,
      walker: new Walker(field, matchup.atlas, matchup.flanking),
      contest,
      exchange: new Exchange(field, new CombatRules(field, sight, damage, rules.boons_last, trace)),
      margins,
      scenery: new Scenery(field, setup),
      trace,
    };
    this.field = field;
    this.activation = new Activation(parts, rules.actions);
    field.reset();
    this.fullHealth = [0, 1].map((side) =>
      fighters.reduce((sum, one) => sum + (one.side === side ? one.profile.wounds : 0), 0),
    );
    this.dice = table.dice;
    this.matchup = matchup;
  }

  start(index: number): Side {
    this.field.reset();
    const first = this.matchup.firstIn(index);
    this.activation.duel = index;
    this.activation.first = first;
    this.activation.lastFight = 0;
    return first;
  }

  /** The sides take turns, each in its listed order. When one has nobody left to go, the other goes on. */
  playRound(round: number): Outcome {
    const { field, activation, dice } = this;
    const fighters = field.fighters;
    activation.round = round;
    for (let id = 0; id < fighters.length; id++) fighters[id].combats = 0;
    let waiting = field.standing;
    let side = field.sideA ^ -activation.first;
    // A turn passes even for a fighter who is out, so that two variants stay on the same dice.
    for (let turn = 0; turn < fighters.length; turn++) {
      if (turn > 0) dice.nextTurn();
      if (waiting === 0) continue;
      const actor = fighters[firstOf(waiting & side || waiting)];
      activation.waiting = waiting & ~actor.bit;
      activation.play(actor);
      if (field.outcome !== Outcome.Ongoing) break;
      waiting = activation.waiting & field.standing;
      side = ~side;
    }
    return field.outcome;
  }

  health(side: Side): number {
    const fighters = this.field.fighters;
    let left = 0;
    for (let id = 0; id < fighters.length; id++) {
      const { wounds, side: own } = fighters[id];
      // Masks in place of branches: who is left standing is just what the processor cannot predict.
      left += wounds & ~(wounds >> 31) & ((own ^ side) - 1);
    }
    return left / this.fullHealth[side];
  }

  way(): number {
    return FELLING_RULES.indexOf(this.activation.exchange.rules.felledBy);
  }

  tally(): void {
    for (const fighter of this.field.fighters) fighter.tally(fighter.counts);
  }

  flush(): void {
    for (const { usage, id, profile } of this.field.fighters) usage.flush(id, profile.kits);
  }

  view(): View {
    return viewOf(this.field);
  }
}
