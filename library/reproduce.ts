import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, isAbsolute, relative, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { InputError } from '../engine/errors.ts';
import { faultProblem } from '../engine/plugins/fault-problem.ts';
import type { RulesetError } from '../engine/runner/ruleset-error.ts';
import type { Draft } from '../engine/scenario/draft.ts';
import { formatPath } from '../engine/scenario/path.ts';
import { editsToReproduce } from '../engine/scenario/reproduce.ts';
import { resolve } from '../engine/scenario/resolve.ts';
import { sideName } from '../engine/scenario/scenario.ts';
import { shellLine } from '../reports/format.ts';
import type { Result } from '../reports/studies.ts';
import { type Changes, type Options, typedChanges } from './options.ts';
import { isOfShipped, pluginOf } from './plugins.ts';

/** The option `ruleset` as `--ruleset` takes it. */
export function typedRuleset(given: string | URL): string {
  return given instanceof URL ? fileURLToPath(given) : given;
}

/** The flags that a command needs in order to play a result's game. A shipped game needs none. */
export function resultFlags(result: Result, given: string | URL = 'FILE'): string[] {
  return result.command === 'dice' || isOfShipped(result) ? [] : ['--ruleset', typedRuleset(given)];
}

function isAtHome(path: string): boolean {
  const way = relative(homedir(), path);
  return way.split(sep)[0] !== '..' && !isAbsolute(way);
}

/** The arguments that name the result in the commands that a page suggests. Those are run in the output folder. */
export function sourceInFolder(folder: string, result: Result, { ruleset }: Options): string {
  let given = ruleset && typedRuleset(ruleset);
  // Anything else is the name of a package.
  if (given && existsSync(given)) {
    const way = relative(folder, given);
    // A page gets sent to others, and a path into the home folder from outside it would reveal the user's name.
    const isPrivate = isAbsolute(way) || (isAtHome(given) && !isAtHome(folder));
    given = (isPrivate ? basename(given) : way).replaceAll(sep, '/');
  }
  return shellLine(['result.json', ...resultFlags(result, given)]);
}

/** The file that a draft was read from, and the changes that were made to it. */
export interface Origin {
  readonly file: string;
  readonly set?: Changes | undefined;
}

/** The command that replays the failed duel. */
function reproduction(
  error: RulesetError,
  draft: Draft,
  { file, set = [] }: Origin = { file: 'SCENARIO' },
): string {
  const { seed, pairing, stream, setup } = error.duelInputs;
  const edits = editsToReproduce(draft, pairing, setup);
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
  return `To reproduce it:\n  ${shellLine(words)}`;
}

/**
 * Adds the command that reproduces the error. A `GameFault` in a user's game becomes an `InputError`, with the
 * original as its cause.
 */
export function explained(error: RulesetError, draft: Draft, origin: Origin | undefined): Error {
  const { mistake, detail } = error.fault;
  const plugin = pluginOf(draft.ruleset);
  const again = mistake?.showsInReplay === false ? '' : `\n\n${reproduction(error, draft, origin)}`;
  if (!mistake || !plugin) return Object.assign(error, { message: error.message + again });
  const duel = error.duel === undefined || !mistake.showsInReplay ? '' : `duel ${error.duel} of `;
  const message = `in ${duel}${error.duelInputs.pairing.map(sideName).join(' against ')}, ${mistake.message}`;
  const problem = faultProblem({ message, fix: mistake.fix + again }, detail, plugin);
  return Object.assign(new InputError(problem), { cause: error });
}
