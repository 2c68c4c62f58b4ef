// Tells a plain game's replay from its rolls, its choices and its changes of state.
import type { Figure, Trace, View } from '../duel/types.ts';
import type { Fighter } from './fighter.ts';
import type { PlainValue } from './types.ts';

const spaced = (key: string): string =>
  key.replaceAll('_', ' ').replace(/(?<=\p{Ll})\p{Lu}/gu, (capital) => ` ${capital.toLowerCase()}`);

function listed(words: readonly string[]): string {
  return words.length > 1 ? `${words.slice(0, -1).join(', ')} or ${words.at(-1)}` : words[0];
}

function changeOf(label: string, key: string, before: PlainValue, after: PlainValue): string {
  if (key !== 'hp')
    return `${label}: ${spaced(key)} ${typeof after === 'boolean' ? `is now ${after}` : `goes from ${before} to ${after}`}.`;
  const change = (after as number) - (before as number);
  return `${label} ${change < 0 ? 'loses' : 'gains'} ${Math.abs(change)} hp, and has ${after}.`;
}

export class Narrator {
  private readonly trace: Trace;
  private readonly fighters: readonly Fighter[];
  /** Each state as it was last told. */
  private told: Record<string, PlainValue>[] = [];

  constructor(trace: Trace, fighters: readonly Fighter[]) {
    this.trace = trace;
    this.fighters = fighters;
  }

  start(): void {
    this.told = this.fighters.map(({ state }) => ({ ...state }));
  }

  /** Call before each roll and choice, and after each step, so that all is told in its order. */
  changes(): void {
    for (const fighter of this.fighters) {
      const told = this.told[fighter.id];
      for (const [key, value] of Object.entries(fighter.state)) {
        if (value !== told[key])
          this.say(
            fighter,
            key === 'hp' ? 'damage' : 'state',
            key === 'hp' ? 'hp' : 'state',
            changeOf(fighter.label, key, told[key], value),
          );
        told[key] = value;
      }
    }
  }

  rolls(fighter: Fighter, dice: string, total: number): void {
    this.say(fighter, 'roll', 'roll', `${fighter.label}'s turn: ${dice} comes to ${total}.`);
  }

  chooses(fighter: Fighter, word: string, offered: readonly string[]): void {
    const others = [...new Set(offered)].filter((other) => other !== word);
    this.say(
      fighter,
      'choice',
      'choice',
      `${fighter.label} chooses ${word}${others.length > 0 ? `, and not ${listed(others)}` : ''}.`,
    );
  }

  faces(fighter: Fighter): void {
    this.say(fighter, 'choice', 'choice', `${fighter.label} faces ${fighter.other.label}.`);
  }

  counts(fighter: Fighter, name: string): void {
    this.say(fighter, 'count', 'count', `${fighter.label}: one more for ${spaced(name)}.`);
  }

  /** Also takes up any rolls that the game made with `dice` itself. */
  endsStep(fighter: Fighter, isTurnOver: boolean): void {
    this.say(
      fighter,
      'turn',
      'turn',
      isTurnOver ? `${fighter.label}'s turn ends.` : `${fighter.label} goes again.`,
    );
  }

  isOut(fighter: Fighter): void {
    this.say(fighter, 'out', 'out', `${fighter.label} is out.`);
  }

  private say({ side }: Fighter, kind: string, rule: string, text: string): void {
    this.trace({ kind, rule, side, text });
  }
}

function statusOf({ state, initial }: Fighter): string[] {
  if (state.hp <= 0) return ['out'];
  return Object.entries(state).flatMap(([key, value]) => {
    if (typeof value === 'boolean') return value ? [spaced(key)] : [];
    return key === 'hp' || (value === 0 && initial[key] === 0) ? [] : [`${spaced(key)} ${value}`];
  });
}

/** A plain game has no field, so the sides stand in two files. */
export function viewOf(fighters: readonly Fighter[]): View {
  const figures = fighters.map((fighter): Figure => {
    const { label, side, hp, initial } = fighter;
    const y = fighters.filter((other) => other.side === side).indexOf(fighter);
    return {
      name: label,
      side,
      health: hp,
      fullHealth: initial.hp,
      x: 2 * side,
      y,
      facing: 180 * side,
      status: statusOf(fighter),
    };
  });
  return { figures };
}
