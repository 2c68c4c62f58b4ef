// Narrates a plain game's replay from its rolls, its choices and its changes of state. A replay shows dice under
// the next line, so a roll gets a line of its own only if no other line follows from it.
import type { Trace } from '../duel/types.ts';
import type { Fighter } from './fighter.ts';
import type { PlainValue } from './types.ts';

const MOST_ROLLS_NAMED = 3;

/** `hit_points` and `hitPoints` as "hit points". */
export const spaced = (key: string): string =>
  key.replaceAll('_', ' ').replace(/(?<=\p{Ll})\p{Lu}/gu, (capital) => ` ${capital.toLowerCase()}`);

function listed(items: readonly unknown[], last: string): string {
  return items.length > 1 ? `${items.slice(0, -1).join(', ')} ${last} ${items.at(-1)}` : String(items[0]);
}

/** For keys such as `prone`, `isProne`, `hasShield` and `canParry`. */
function flagChange(key: string, isOn: boolean): string {
  const [, verb = 'is', rest] = /^(?:(is|has|can) )?(.*)$/s.exec(spaced(key)) as string[];
  const now = isOn ? 'now' : 'no longer';
  return verb === 'has' ? `${now} has ${rest}` : `${verb} ${now} ${rest}`;
}

function changeOf(label: string, key: string, before: PlainValue, after: PlainValue): string {
  if (key === 'hp') {
    const change = (after as number) - (before as number);
    return `${label} ${change < 0 ? 'loses' : 'gains'} ${Math.abs(change)} hp, and has ${after}.`;
  }
  if (typeof after === 'boolean') return `${label} ${flagChange(key, after)}.`;
  const shown = (value: PlainValue): PlainValue => (value === '' ? 'nothing' : value);
  return `${label}: ${spaced(key)} from ${shown(before)} to ${shown(after)}.`;
}

export interface Narration {
  readonly trace: Trace;
  readonly fighters: readonly Fighter[];
  /** Keys of the state to leave out. */
  readonly quiet: readonly string[];
  /** Whether the game counts hits, so that an attack without one is a miss. */
  readonly countsHits: () => boolean;
}

export class Narrator {
  private readonly narration: Narration;
  /** Each fighter's state as it was last narrated. */
  private told: Record<string, PlainValue>[] = [];
  /** The rolls since the last line. */
  private rolls: number[] = [];
  /** For each fighter: its attacks minus its hits in this step. */
  private readonly misses: number[];
  private hasRolledSinceAttack = false;
  /** The game has called `say` in this step, so it is taken to narrate hits and misses itself. */
  private hasSpoken = false;
  private isTurnTold = false;

  constructor(narration: Narration) {
    this.narration = narration;
    this.misses = narration.fighters.map(() => 0);
  }

  start(): void {
    this.told = this.narration.fighters.map(({ state }) => ({ ...state }));
    this.isTurnTold = false;
  }

  /** Makes a roll, after narrating the changes of state that came before it. */
  watch(roll: () => number): number {
    this.tellChanges();
    const total = roll();
    this.rolls.push(total);
    this.hasRolledSinceAttack = true;
    return total;
  }

  /** Narrates all that has happened so far in the mover's step. Call it before a choice is made. */
  catchUp(mover: Fighter): void {
    this.tellChanges();
    const { rolls } = this;
    if (rolls.length === 0) return;
    const isBrief = rolls.length <= MOST_ROLLS_NAMED && rolls.every(Number.isInteger);
    this.tell(mover, 'roll', `${mover.label} rolls${isBrief ? ` ${listed(rolls, 'and')}` : ''}.`);
  }

  chooses(fighter: Fighter, word: string, offered: readonly string[]): void {
    const others = [...new Set(offered)].filter((other) => other !== word).map(spaced);
    const rest = others.length > 0 ? `, and not ${listed(others, 'or')}` : '';
    this.tell(fighter, 'choice', `${fighter.label} chooses ${spaced(word)}${rest}.`);
  }

  faces(fighter: Fighter): void {
    this.tell(fighter, 'choice', `${fighter.label} faces ${fighter.other.label}.`);
  }

  says(mover: Fighter, text: string, rule: string): void {
    this.tellChanges();
    this.hasSpoken = true;
    this.tell(mover, 'say', text, rule);
  }

  /**
   * Only the counts `attacks` and `hits` are narrated: as a hit, or as a miss once it is clear that no hit is
   * coming.
   */
  counts(fighter: Fighter, name: string): void {
    if (name === 'attacks') {
      if (this.hasRolledSinceAttack) this.tellMisses();
      this.hasRolledSinceAttack = false;
      this.misses[fighter.id]++;
    } else if (name === 'hits') {
      this.misses[fighter.id]--;
      if (!this.hasSpoken) this.tell(fighter, 'hit', `${fighter.label} hits.`);
    }
  }

  /** `standing` are those who were in the fight as the step began. */
  endsStep(mover: Fighter, standing: readonly Fighter[], isTurnOver: boolean): void {
    this.tellMisses();
    this.misses.fill(0);
    this.catchUp(mover);
    for (const fighter of standing)
      if (fighter.hp <= 0) this.tell(fighter, 'out', `${fighter.label} is out.`);
    this.hasSpoken = this.hasRolledSinceAttack = false;
    if (!isTurnOver) return;
    if (!this.isTurnTold) this.tell(mover, 'turn', `${mover.label}'s turn passes.`);
    this.isTurnTold = false;
  }

  private tellMisses(): void {
    if (this.hasSpoken || !this.narration.countsHits()) return;
    for (const fighter of this.narration.fighters) {
      const misses = this.misses[fighter.id];
      if (misses <= 0) continue;
      this.tell(fighter, 'miss', `${fighter.label} misses${misses > 1 ? ` ${misses} times` : ''}.`);
      this.misses[fighter.id] = 0;
    }
  }

  /** Hit points are narrated first, as the pending rolls most likely belong to them. */
  private tellChanges(): void {
    const { fighters, quiet } = this.narration;
    for (const isHp of [true, false])
      for (const fighter of fighters) {
        const told = this.told[fighter.id];
        for (const [key, value] of Object.entries(fighter.state)) {
          if ((key === 'hp') !== isHp || Object.is(value, told[key]) || quiet.includes(key)) continue;
          this.tell(fighter, isHp ? 'hp' : 'state', changeOf(fighter.label, key, told[key], value));
          told[key] = value;
        }
      }
  }

  /** If the game names no rule for a line, the line's kind is shown in its place. */
  private tell({ side }: Fighter, kind: string, text: string, rule = kind): void {
    this.rolls = [];
    this.isTurnTold = true;
    this.narration.trace({ kind, rule, side, text });
  }
}
