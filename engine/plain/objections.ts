// Checks the words in a plain game's tactics and bans, since a misspelt one would silently change the result.
import type { Named } from '../duel/types.ts';
import type { Objection } from '../scenario/ruleset.ts';
import { suggest } from '../suggest.ts';
import { compileCondition, tokensOf } from '../tactics/condition.ts';
import { bansOf } from '../tactics/seats.ts';
import { quote, TextError } from '../typed-text.ts';
import { factsOf, TARGET_WORDS } from './decisions.ts';
import { lineUp } from './lineup.ts';
import { survey } from './survey.ts';
import type { PlainFighter, PlainRuleset, PlainSetup } from './types.ts';

/**
 * A word that the game was not seen to use. If it is close to one that the game does use, it is taken for a
 * typo.
 */
export interface UnseenWord extends Objection {
  readonly isTypo: boolean;
}

const LISTS = ['actions', 'targets'] as const;

function ifUnseen(
  word: string,
  known: readonly string[],
  place: Pick<Objection, 'fighter' | 'path'>,
  what: string,
): UnseenWord[] {
  if (known.includes(word)) return [];
  const fix = suggest(word, known);
  return [{ ...place, message: `${quote(word)} ${what}`, fix, isTypo: fix.startsWith('Did you mean') }];
}

/** The words in a fighter's tactic and bans, and in the scenario's bans, that never came up in the trial duels. */
export function unseenWordsOf(
  written: PlainRuleset,
  fighter: Named<PlainFighter>,
  setup: PlainSetup,
): UnseenWord[] {
  const options = setup.vocabulary?.spare === undefined ? setup.vocabulary?.options : undefined;
  if (!options) return [];
  const { name, tactic, rules } = fighter;
  const never = 'was never on offer in trial duels';
  const unseen = [
    ...(tactic.actions ?? []).flatMap((entry, at) =>
      ifUnseen(entry.do, options, { fighter: name, path: ['tactic', 'actions', at, 'do'] }, never),
    ),
    ...(rules?.banned ?? []).flatMap((word, at) =>
      ifUnseen(word, options, { fighter: name, path: ['rules', 'banned', at] }, never),
    ),
    ...(setup.rules.banned ?? []).flatMap((word, at) =>
      ifUnseen(word, options, { path: ['rules', 'banned', at] }, never),
    ),
  ];
  for (const list of LISTS)
    for (const [at, { when = '' }] of tactic[list]?.entries() ?? []) {
      const tokens = tokensOf(when);
      const facts = tokens.length > 0 ? factsOf(lineUp(written, setup)) : {};
      const place = { fighter: name, path: ['tactic', list, at, 'when'] };
      for (const [index, token] of tokens.entries()) {
        if (!Object.hasOwn(facts, token) || !('text' in facts[token]) || token.includes('sheet.')) continue;
        const word = tokens[index + (tokens[index + 2] === 'not' ? 3 : 2)];
        unseen.push(
          ...ifUnseen(
            word ?? '',
            [...survey(written, [setup]).stateWords],
            place,
            'was never in a state in trial duels',
          ),
        );
      }
    }
  return unseen;
}

function faultyConditions(
  written: PlainRuleset,
  fighter: Named<PlainFighter>,
  setup: PlainSetup,
): Objection[] {
  return LISTS.flatMap((list) =>
    (fighter.tactic[list] ?? []).flatMap(({ when }, at): Objection[] => {
      try {
        if (when !== undefined) compileCondition(when, factsOf(lineUp(written, setup)));
        return [];
      } catch (error) {
        if (!(error instanceof TextError)) throw error;
        return [
          {
            fighter: fighter.name,
            path: ['tactic', list, at, 'when'],
            message: error.message,
            fix: error.fix,
          },
        ];
      }
    }),
  );
}

/** Objects to bans that leave a fighter nothing to choose, since it would then take a banned word anyway. */
function impossibleBans(written: PlainRuleset, fighter: Named<PlainFighter>, setup: PlainSetup): Objection[] {
  const banned = bansOf(fighter, setup);
  const offers = banned.length > 0 ? (survey(written, [setup]).offers.get(fighter.name) ?? []) : [];
  const offer = offers.find((words) => words.every((word) => banned.includes(word)));
  if (!offer) return [];
  const message = `at times ${fighter.name} has nothing to choose but ${offer.map(quote).join(' or ')}, so the ban cannot be kept`;
  const isOwn = offer.some((word) => fighter.rules?.banned?.includes(word));
  return [
    {
      ...(isOwn && { fighter: fighter.name }),
      path: ['rules', 'banned'],
      message,
      fix: 'Lift the ban, or have the game offer something else there, such as "pass".',
    },
  ];
}

/**
 * Reports only likely typos. A target that is absent from this matchup is allowed, so that one tactic can serve
 * many.
 */
function misspeltTargets({ name, tactic }: Named<PlainFighter>, { sides }: PlainSetup): UnseenWord[] {
  const known = [...TARGET_WORDS, ...sides.flat().map((fighter) => fighter.name)];
  return (tactic.targets ?? []).flatMap((entry, at) =>
    known.includes(entry.do)
      ? []
      : ifUnseen(
          entry.do.replace(/ [2-8]$/, ''),
          known,
          { fighter: name, path: ['tactic', 'targets', at, 'do'] },
          'is no target',
        ),
  );
}

export function objectionsTo(written: PlainRuleset, setup: PlainSetup): Objection[] {
  return [...new Set(setup.sides.flat())].flatMap((fighter) => {
    const faults = faultyConditions(written, fighter, setup);
    if (faults.length > 0) return faults;
    const unseen = [...unseenWordsOf(written, fighter, setup), ...misspeltTargets(fighter, setup)];
    return [...unseen.filter(({ isTypo }) => isTypo), ...impossibleBans(written, fighter, setup)];
  });
}
