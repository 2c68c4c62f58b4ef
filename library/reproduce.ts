import type { RulesetError } from '../engine/runner/ruleset-error.ts';
import type { Draft } from '../engine/scenario/draft.ts';
import { formatPath } from '../engine/scenario/path.ts';
import { resolve } from '../engine/scenario/resolve.ts';
import { editsToRestage } from '../engine/scenario/restage.ts';
import { sideName } from '../engine/scenario/scenario.ts';
import { shellWord } from '../reports/format.ts';
import { type Changes, typedChanges } from './options.ts';
import { pluginOf } from './plugins.ts';

/** The file that a draft was read from, and the changes that were made to it. */
export interface Origin {
  readonly file: string;
  readonly set?: Changes | undefined;
}

/** The command that meets the failed duel again. */
export function reproduction(
  error: RulesetError,
  draft: Draft,
  { file, set = [] }: Origin = { file: 'SCENARIO' },
): string {
  const { seed, pairing, stream, setup } = error.scene;
  const edits = editsToRestage(draft, pairing, setup);
  if (!edits) return `Its seed was ${seed}, and its setup: ${JSON.stringify(setup)}`;
  const typed = (path: string, value: unknown): string => `${path}=${JSON.stringify(value)}`;
  const changes: string[] = [
    ...typedChanges(set),
    ...edits.map(({ path, value }) => typed(formatPath(path), value)),
  ];
  const given = pluginOf(draft.ruleset)?.given;
  const words = [
    ...['pommel', 'replay', file],
    ...(given ? ['--ruleset', given] : []),
    ...['--matchup', pairing.map(sideName).join(','), '--duel', String(error.duel ?? 0)],
    ...(seed === resolve(draft).seed ? [] : [`--seed=${seed}`]),
    ...(stream ? ['--stream', stream] : []),
    ...changes.flatMap((change) => ['--set', change]),
  ];
  return `To reproduce it:\n  ${words.map(shellWord).join(' ')}`;
}
