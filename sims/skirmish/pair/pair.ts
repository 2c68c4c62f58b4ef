import { type Dice, type Duel, Outcome, type Prepared, type Side, type Table } from '../../../engine/game.ts';
import type { Matchup } from '../matchup.ts';
import { Buy } from '../options.ts';
import type { MarginTable } from '../rules/contest.ts';
import { Damage } from '../rules/damage.ts';
import type { Tactic } from '../tactics/tactic.ts';
import { Repertoire } from './repertoire.ts';
import type { Health, Scene } from './scene.ts';

/** With checks that go higher than this, few margins would come up twice. */
const HIGHEST_RESULT = 250;

/** What the duels of a matchup share. They are played one at a time, so they can take turns with it. */
interface Troupe {
  readonly matchup: Matchup;
  readonly begin: (dice: Dice) => Repertoire;
  repertoire: Repertoire | undefined;
  /** The duel whose counts it holds. */
  user: Pair | undefined;
}

/** Makes the duels of a matchup that can be played as a `Pair`. */
export function pairsOf(matchup: Matchup, tactics: readonly Tactic[]): Prepared | undefined {
  const isOpen = matchup.setup.arena.terrain.length === 0;
  const habits = tactics.flatMap(({ habits }) => (habits && (isOpen || habits.amongTerrain) ? habits : []));
  if (tactics.length > 2 || habits.length < 2 || matchup.highestResult > HIGHEST_RESULT) return undefined;
  // A pose has no place for the boons that a fighter keeps.
  const hasBoons = matchup.profiles.some(({ fullKit }) => fullKit.purchases & Buy.Boon);
  if (matchup.setup.rules.boons_last && hasBoons) return undefined;
  const begin = (dice: Dice): Repertoire => new Repertoire(matchup, tactics, habits, dice);
  const troupe: Troupe = { matchup, begin, repertoire: undefined, user: undefined };
  return (table) => new Pair(troupe, table);
}

/**
 * One against one, where the same few activations come up again and again. The rules play each of them
 * once, in `Repertoire`, and after that only its dice are rolled. A test holds it to what `Skirmish` does.
 */
class Pair implements Duel {
  private readonly troupe: Troupe;
  private readonly table: Table;
  private readonly dice: Dice;
  private readonly damage: Damage;
  private repertoire: Repertoire;
  private scene: Scene;
  /** Those of the repertoire. Going through it would show in a short duel. */
  private a: Health;
  private b: Health;
  private lastWay = 0;

  constructor(troupe: Troupe, table: Table) {
    troupe.repertoire ??= troupe.begin(table.dice);
    this.troupe = troupe;
    this.table = table;
    this.dice = table.dice;
    this.damage = new Damage(table, troupe.matchup);
    this.repertoire = troupe.repertoire;
    this.scene = this.repertoire.openings[0];
    [this.a, this.b] = this.repertoire.healths;
  }

  start(index: number): Side {
    const troupe = this.troupe;
    if (troupe.user !== this) this.takeOver();
    const first = troupe.matchup.firstIn(index);
    this.scene = this.repertoire.openings[first];
    this.a.reset();
    this.b.reset();
    return first;
  }

  /** In one piece, so that V8 compiles it whole, with the dice inlined, even where it is given no flags. */
  playRound(): Outcome {
    const { dice, repertoire } = this;
    let scene = this.scene;
    for (let turn = 0, combats = 0; turn < 2; turn++) {
      if (turn > 0) dice.nextTurn();
      if (scene.clash === undefined && scene.next === undefined) repertoire.learnScene(scene);
      const clash = scene.clash;
      if (clash === undefined) {
        scene.times++;
        scene = scene.next as Scene;
        continue;
      }
      const margin = dice.decide((combats === 0 ? scene.first : scene.second) as MarginTable);
      combats = 1;
      // Masks in place of a branch: `lost` is all ones if the attacker lost.
      const lost = margin >> 31;
      const row = (clash.tie + Math.imul(margin, clash.levels)) | 0;
      const level = clash.levels === 1 ? 0 : (scene.actor.level & lost) | (scene.target.level & ~lost);
      let upshot = clash.upshots[(row + level) | 0];
      if (upshot === undefined) upshot = repertoire.learnUpshot(scene, margin, row);
      // After the look-up, which is a twentieth faster. A block is too short for these to overflow.
      scene.times = (scene.times + 1) | 0;
      scene.won = (scene.won + (margin & ~lost)) | 0;
      scene.lost = (scene.lost - (margin & lost)) | 0;
      // The margin alone is known sooner than the upshot, and this branch is often guessed wrong.
      if (((margin - clash.above) & (clash.below - margin)) >= 0) {
        const loser = upshot.loser;
        let wounds = 0;
        loser.armorPoints &= upshot.spared;
        for (let volley = upshot.volley; volley !== undefined; volley = volley.next) {
          wounds |= this.damage.roll(loser, volley.table, volley.bonus, volley.shreds, volley.sets);
          if (loser.wounds > 0) continue;
          let fatal = volley.fatal;
          if (fatal === undefined) fatal = repertoire.learnFatal(scene, margin, upshot, volley);
          fatal.counts.times++;
          fatal.times++;
          this.lastWay = fatal.way;
          return Outcome.BWins - loser.side;
        }
        if (clash.levels > 1) loser.level = loser.gauge.read(loser);
        upshot.wounding.times += (0 - wounds) >>> 31;
      }
      upshot.counts.times++;
      upshot.times++;
      scene = upshot.next;
    }
    this.scene = scene;
    return Outcome.Ongoing;
  }

  health(side: Side): number {
    const { a, b } = this;
    // Masks in place of a branch: who won is just what the processor cannot predict.
    const wounds = (a.wounds & (side - 1)) | (b.wounds & (0 - side));
    return (wounds & ~(wounds >> 31)) / ((a.fullWounds & (side - 1)) | (b.fullWounds & (0 - side)));
  }

  way(): number {
    return this.lastWay;
  }

  tally(): void {
    const { troupe, repertoire, table } = this;
    if (troupe.user !== this) return;
    repertoire.tally(table);
    if (!repertoire.isFull()) return;
    this.flush();
    troupe.repertoire = troupe.user = undefined;
  }

  flush(): void {
    if (this.troupe.user === this) this.repertoire.flush(this.table);
  }

  private takeOver(): void {
    const troupe = this.troupe;
    troupe.user?.tally();
    troupe.user?.flush();
    troupe.repertoire ??= troupe.begin(this.dice);
    troupe.user = this;
    this.repertoire = troupe.repertoire;
    [this.a, this.b] = this.repertoire.healths;
  }
}
