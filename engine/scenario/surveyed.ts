// A plain game's lists of counts and options depend on the scenario. See plain/words.ts.
import { setupsIn } from '../duel/conditions.ts';
import { keysFor, withVocabulary } from '../duel/vocabulary.ts';
import { InputError } from '../errors.ts';
import { RulesetError } from '../runner/ruleset-error.ts';
import type { Draft } from './draft.ts';
import { copyOf } from './places.ts';
import { resolve } from './resolve.ts';
import { setupOf } from './setup.ts';

/** The draft, with a copy of its ruleset that knows the words used in its scenario and in any `others`. */
export function surveyed(draft: Draft, others: readonly Draft[] = []): Draft {
  const { ruleset } = draft;
  if (!ruleset.survey) return draft;
  try {
    const setups = [draft, ...others.filter((one) => one.ruleset.name === ruleset.name)].flatMap((one) => {
      // `expect` is left out, because a promise may name a count that only the survey will find.
      const scenario = resolve({ ...one, data: copyOf(one.data, ['expect']), lineage: {} });
      const met = new Set<string>();
      const bringsNew = scenario.matchups.filter(
        (pairing) => met.size < pairing.flat().reduce((names, name) => names.add(name), met).size,
      );
      return bringsNew.flatMap((pairing) => setupsIn(setupOf(one.ruleset, scenario, pairing)));
    });
    return { ...draft, ruleset: withVocabulary(ruleset, ruleset.survey(setups)) };
  } catch (error) {
    // Resolving the draft itself will say what is wrong with it.
    if (error instanceof InputError) return draft;
    throw error;
  }
}

/**
 * Runs a study, and starts it again whenever it meets a word that the survey missed. Such words are sorted,
 * since threads meet them in any order.
 */
export async function withEveryWord<Answer>(draft: Draft, study: () => Promise<Answer>): Promise<Answer> {
  const [current, old] = [draft, draft.old ?? draft].map(({ ruleset }) => ({
    ruleset,
    vocabulary: ruleset.vocabulary,
    late: { counts: [] as string[], options: [] as string[] },
  }));
  for (;;) {
    try {
      return await study();
    } catch (error) {
      if (!(error instanceof RulesetError) || error.fault.kind !== 'word') throw error;
      const { ruleset, vocabulary, late } = error.duelInputs.setup.isOld ? old : current;
      if (!vocabulary) throw error;
      const [list, ...word] = error.fault.detail.split(' ');
      late[list as keyof typeof late].push(word.join(' '));
      const [counts, options] = (['counts', 'options'] as const).map((key) => [
        ...vocabulary[key],
        ...late[key].sort(),
      ]);
      Object.assign(ruleset, keysFor(ruleset, { counts, options }));
    }
  }
}
