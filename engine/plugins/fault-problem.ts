import { basename, isAbsolute, relative } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Problem } from '../errors.ts';

/**
 * The first frame of a stack that is in the game's own files. It also matches by file name, since a remote
 * worker may keep them in another folder.
 */
function placeIn(stack: string, files: readonly string[]): string | undefined {
  const own = files.filter((file) => !file.includes('node_modules'));
  for (const [, frame, line] of stack.matchAll(/^\s+at (?:.*? \()?(.+?)(:\d+:\d+)\)?$/gm)) {
    const path = frame.startsWith('file:') ? fileURLToPath(frame) : frame;
    const known = own.length > 0 ? own : files;
    const file = known.find((one) => one === path) ?? known.find((one) => basename(one) === basename(path));
    if (!file) continue;
    const way = relative('.', file);
    return (way.startsWith('..') || isAbsolute(way) ? file : way) + line;
  }
  return undefined;
}

/** A game's fault as bad input, placed at its line if the stack has one, and otherwise at its file. */
export function faultProblem(
  { message, fix }: Pick<Problem, 'message' | 'fix'>,
  stack: string,
  { given, files }: { readonly given: string; readonly files: readonly string[] },
): Problem {
  return { place: placeIn(stack, files) ?? given, message, fix };
}
