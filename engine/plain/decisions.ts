// The two decisions of a plain game: one of the words that `choose` offers, and in a team fight whom to face.
import type { Fact, Facts } from '../tactics/condition.ts';
import type { Decision, ListEntry } from '../tactics/decision.ts';
import type { Fighter } from './fighter.ts';
import type { WordLists } from './words.ts';

/** What a tactic can see when it makes a decision. */
export interface DecisionState {
  /** Who decides. */
  fighter: Fighter;
  /** The last two rolls of this step, or 0. */
  roll: number;
  earlierRoll: number;
  /** What is on offer: words, or the enemies still in the fight from the weakest up. */
  offered: readonly string[];
  enemies: readonly Fighter[];
}

function factOf(
  about: string,
  sample: unknown,
  read: (moment: DecisionState) => unknown,
): Fact<DecisionState> | undefined {
  if (typeof sample === 'boolean') return { about, flag: (moment) => Boolean(read(moment)) };
  if (typeof sample === 'number') return { about, number: (moment) => Number(read(moment) ?? 0) };
  return typeof sample === 'string' ? { about, text: (moment) => String(read(moment)) } : undefined;
}

/**
 * A fact for each key of a state or a sheet, both for the decider and, with `foe.`, for its foe. Names are in
 * lower case.
 */
function fighterFacts(fighters: readonly Fighter[]): Record<string, Fact<DecisionState>> {
  const facts: Record<string, Fact<DecisionState>> = Object.create(null);
  for (const [prefix, who] of [
    ['', ({ fighter }: DecisionState): Fighter => fighter],
    ['foe.', ({ fighter }: DecisionState): Fighter => fighter.other],
  ] as const) {
    const add = (name: string, fact: Fact<DecisionState> | undefined): void => {
      if (fact) facts[`${prefix}${name}`.toLowerCase()] ??= fact;
    };
    add('hp', { about: 'Hit points left.', reads: 'health', number: (moment) => who(moment).hp });
    for (const { initial, sheet } of fighters) {
      for (const [key, value] of Object.entries(initial))
        add(
          key,
          factOf('Part of the state.', value, (moment) => who(moment).state[key]),
        );
      for (const [key, value] of Object.entries(sheet))
        add(
          `sheet.${key}`,
          factOf(
            'Part of the sheet.',
            value,
            (moment) => (who(moment).state.sheet as unknown as typeof sheet)[key],
          ),
        );
    }
  }
  return facts;
}

export function factsOf(fighters: readonly Fighter[]): Facts<DecisionState> {
  return {
    roll: { about: 'The last roll of this step, or 0.', number: ({ roll }) => roll },
    earlier_roll: { about: 'The roll before that, or 0.', number: ({ earlierRoll }) => earlierRoll },
    ...fighterFacts(fighters),
  };
}

/**
 * The facts that the learner reads. One against one, hit points are left out, because it already has them as
 * each side's health.
 */
function learnedFrom(facts: Facts<DecisionState>, fighters: readonly Fighter[]): string[] {
  const isTeam = fighters.length > 2;
  return Object.keys(facts).filter((name) =>
    /^(foe\.)?hp$/.test(name) || name === 'foe.sheet.name' ? isTeam : !/^(foe\.)?sheet\./.test(name),
  );
}

export function actionDecision(
  fighters: readonly Fighter[],
  words: WordLists,
): Decision<DecisionState, string> {
  const facts = factsOf(fighters);
  return {
    list: 'actions',
    facts,
    learnedFrom: learnedFrom(facts, fighters),
    choices: ({ offered }) => [...new Set(offered)],
    entryOf: (word) => ({ do: word }),
    optionsOf: (word) => [words.option(word)],
  };
}

/** Copies of a fighter are numbered from the weakest up, so that "the weakest goblin" is always the same choice. */
function entryFor(enemy: Fighter, enemies: readonly Fighter[]): ListEntry {
  const { name } = enemy.sheet;
  const rank = enemies.filter(({ sheet }) => sheet.name === name).indexOf(enemy);
  return { do: rank === 0 ? name : `${name} ${rank + 1}` };
}

export interface Target {
  readonly enemy: Fighter;
  readonly entry: ListEntry;
}

export const TARGET_WORDS: readonly string[] = ['weakest', 'strongest'];

/** The decision of whom to face. In its facts, `foe` is the weakest enemy. */
export function targetDecision(fighters: readonly Fighter[]): Decision<DecisionState, Target> {
  const facts = factsOf(fighters);
  const listed = new WeakMap<readonly Fighter[], Target[]>();
  const choices = ({ enemies }: DecisionState): Target[] => {
    const targets =
      listed.get(enemies) ?? enemies.map((enemy) => ({ enemy, entry: entryFor(enemy, enemies) }));
    listed.set(enemies, targets);
    return targets;
  };
  return {
    list: 'targets',
    facts,
    learnedFrom: learnedFrom(facts, fighters),
    choices,
    entryOf: ({ entry }) => entry,
    optionsOf: () => [],
    choiceFor: (moment, { do: name }) =>
      choices(moment).find(({ entry }) => entry.do === name) ??
      (TARGET_WORDS.includes(name) ? choices(moment).at(name === 'weakest' ? 0 : -1) : undefined),
  };
}
