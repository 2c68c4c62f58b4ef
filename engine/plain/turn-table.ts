// The table that `turn` is handed, with `roll`, `choose`, `hurt`, `count` and the rest.
import type { Dice } from '../dice/dice.ts';
import { type DiceSet, diceSet } from '../dice/dice-set.ts';
import { NAN_FIX } from '../duel/health.ts';
import type { Table, Way } from '../duel/types.ts';
import { hashText } from '../hash.ts';
import { GameFault } from '../runner/fault.ts';
import { Answer, type Decider } from '../tactics/decider.ts';
import { quote, TextError } from '../typed-text.ts';
import type { AttackWatcher } from './attacks.ts';
import type { DecisionState } from './decisions.ts';
import { type Fighter, frozen, OWNER, type StateObject } from './fighter.ts';
import type { Narrator } from './narrator.ts';
import type { PlainSetup, TurnTable } from './types.ts';
import type { WordLists } from './words.ts';

/** The step in play. */
export interface StepState extends DecisionState {
  me: Fighter;
  goesAgain: boolean;
  /** A hash of the choices made in it so far. */
  chosen: number;
  /** For each side, the index in `ways` with which it was last hurt in this step. */
  readonly ways: [number, number];
  /** The turn has taken so many steps that a learned tactic must be in a loop. `best` then chooses at random. */
  isStuck: boolean;
}

export interface TurnParts {
  readonly step: StepState;
  readonly setup: PlainSetup;
  readonly table: Table;
  readonly words: WordLists;
  readonly ways: readonly Way[];
  readonly fighters: readonly Fighter[];
  /** By fighter. */
  readonly deciders: readonly Decider<DecisionState, string>[];
  /** By side. */
  readonly watchers: readonly AttackWatcher[];
  readonly narrator: Narrator | undefined;
}

const KEY_BITS = 0x3fff_ffff;

function fighterOf(who: StateObject, call: string): Fighter {
  const fighter = who?.[OWNER];
  if (fighter === undefined)
    throw new Error(`${call} takes a fighter, such as me or foe, and was given ${quote(who)}.`);
  return fighter;
}

function amountOf(amount: number, call: string): number {
  if (Number.isInteger(amount)) return Math.max(0, amount);
  const fix = Number.isFinite(amount) ? 'Round it as your rules say, such as with Math.floor.' : NAN_FIX;
  throw new GameFault(
    `${call} takes a whole number, and was given ${typeof amount === 'string' ? quote(amount) : amount}`,
    fix,
  );
}

function setOf(text: unknown): DiceSet {
  // A game that rolls to pick one of n things, such as a card, comes to d1 at the last. In a scenario it is a typo.
  if (text === 'd1' || text === '1d1') return diceSet('1');
  try {
    if (typeof text === 'string' || typeof text === 'number') return diceSet(String(text));
  } catch (error) {
    throw error instanceof TextError ? new Error(`roll: ${error.message}. ${error.fix}`) : error;
  }
  throw new Error(`roll takes dice such as "2d6+1", and was given ${text}.`);
}

/**
 * The dice as a game gets them. No function depends on `this`, so one such as `dice.random` can be passed on
 * alone.
 */
function diceFor(dice: Dice, narrator: Narrator | undefined): Dice {
  const watched = <Given extends unknown[]>(
    roll: (...given: Given) => number,
  ): ((...given: Given) => number) => (narrator ? (...given) => narrator.watch(() => roll(...given)) : roll);
  return {
    roll: watched((set) => dice.roll(set)),
    roll3d6: watched(() => dice.roll3d6()),
    die: watched((faces) => dice.die(faces)),
    random: watched(() => dice.random()),
    decide: watched((rule, voice) => dice.decide(rule, voice)),
    nextTurn: () => dice.nextTurn(),
  };
}

function pick(
  decider: Decider<DecisionState, string>,
  step: StepState,
  dice: Dice,
  a: number,
  b: number,
): string {
  const menu = decider.find(a, b, step.chosen, 0, 0, 0) ?? decider.add(step, a, b, step.chosen, 0, 0, 0);
  if (!step.isStuck || menu.fixed || decider.ask(menu, step) !== Answer.Best) return decider.take(menu, step);
  const item = menu.items[dice.die(menu.offered) - 1];
  decider.count(menu, item);
  return item.choice;
}

export function turnTable({
  step,
  setup,
  table,
  words,
  ways,
  fighters,
  deciders,
  watchers,
  narrator,
}: TurnParts): TurnTable<StateObject> {
  const { counts } = table;
  const dice = diceFor(table.dice, narrator);
  const sets = new Map<string, DiceSet>();
  // The two commonest counters are looked up once.
  let attacksAt: number | undefined;
  let hitsAt: number | undefined;
  const hashes = new Map<string, number>();
  const hashOf = (word: string): number => {
    let hash = hashes.get(word);
    if (hash === undefined) {
      words.option(word);
      hash = hashText(word);
      hashes.set(word, hash);
    }
    return hash;
  };
  return Object.freeze({
    rules: frozen(setup.rules),
    arena: frozen(setup.arena),
    dice,

    roll(text: string): number {
      let set = sets.get(text);
      if (set === undefined) {
        set = setOf(text);
        sets.set(text, set);
      }
      step.earlierRoll = step.roll;
      step.roll = dice.roll(set);
      return step.roll;
    },

    choose<Word extends string>(options: readonly Word[], who?: StateObject): Word {
      if (!Array.isArray(options) || options.length === 0)
        throw new Error(`choose takes a list of one word or more, and was given ${quote(options)}.`);
      const fighter = who === undefined ? step.me : fighterOf(who, 'choose');
      // Two hashes of the offered words, which are the cache key of their menu.
      let [a, b] = [0, 0];
      for (let at = 0; at < options.length; at++) {
        const hash = hashOf(options[at]);
        a = Math.imul(a + 1, 0x2c1b3c6d) ^ hash;
        b = Math.imul(b ^ (hash >>> 7), 0x735a2d97);
      }
      if (fighter !== step.me) fighter.other = fighter.side === step.me.side ? step.me.other : step.me;
      step.fighter = fighter;
      step.offered = options;
      narrator?.catchUp(step.me);
      const word = pick(deciders[fighter.id], step, dice, a & KEY_BITS, b >>> 2);
      step.chosen = (Math.imul(step.chosen, 31) + hashOf(word)) & KEY_BITS;
      narrator?.chooses(fighter, word, options);
      return word as Word;
    },

    hurt(who: StateObject, amount: number, way?: string): void {
      const fighter = fighterOf(who, 'hurt');
      fighter.hp -= amountOf(amount, 'hurt');
      if (way === undefined) return;
      step.ways[fighter.side] = ways.findIndex(({ name }) => name === way);
      if (step.ways[fighter.side] < 0)
        throw new Error(`hurt was given the way ${quote(way)}, which is not among the ruleset's "ways".`);
    },

    heal(who: StateObject, amount: number): void {
      fighterOf(who, 'heal').heal(amountOf(amount, 'heal'));
    },

    again(): void {
      step.goesAgain = true;
    },

    count(name: string, who?: StateObject): void {
      const fighter = who === undefined ? step.me : fighterOf(who, 'count');
      const { side } = fighter;
      if (name === 'attacks') {
        attacksAt ??= words.counter(name);
        counts[side][attacksAt]++;
        watchers[side].countAttack();
      } else if (name === 'hits') {
        hitsAt ??= words.counter(name);
        counts[side][hitsAt]++;
        watchers[side].countHit();
      } else counts[side][words.counter(name)]++;
      narrator?.counts(fighter, name);
    },

    say(text: string, rule = 'note'): void {
      narrator?.says(step.me, String(text), String(rule));
    },

    allies(who?: StateObject): StateObject[] {
      const fighter = who === undefined ? step.me : fighterOf(who, 'allies');
      return fighters
        .filter((one) => one !== fighter && one.side === fighter.side && one.hp > 0)
        .map(({ state }) => state);
    },
  });
}
