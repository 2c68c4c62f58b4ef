// `pommel init --game`: a copy of an example game, under the user's name for it.
import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { basename, dirname, extname, join, relative, resolve, sep } from 'node:path';
import { InputError } from '../engine/errors.ts';
import { ownFile } from '../engine/files/package.ts';
import type { FileChange } from '../engine/files/write.ts';
import { starterOf } from '../engine/scenario/starter.ts';
import { quote } from '../engine/typed-text.ts';
import { findRuleset, isShipped } from './plugins.ts';
import { type InitOptions, isTaken, writeStarter } from './starters.ts';

export interface NewGameOptions extends InitOptions {
  /** `d20` for a copy of that game. Default: the tavern brawl of the guide, with a test. */
  readonly from?: string | undefined;
  /** Where to write the scenario. Default: beside the game. */
  readonly scenario?: string | undefined;
}

/** The paths that were written. */
export interface NewGame {
  readonly game: string;
  readonly scenario: string;
  readonly test?: string;
}

const read = (...path: string[]): Promise<string> => readFile(ownFile(...path), 'utf8');

/** A ruleset name made from the game's file name. */
function nameFor(game: string, from: string | undefined): string {
  const refuse = (message: string, fix: string): InputError =>
    new InputError({ place: '--game', message, fix });
  if (from !== undefined && from !== 'd20')
    throw refuse(
      `${quote(from)} cannot be copied`,
      'Leave it out for a small game, or give d20 for a larger one.',
    );
  if (!(from ? /\.m?ts$/ : /\.m?[jt]s$/).test(game))
    throw refuse(
      `${quote(game)} is not the name of a TypeScript${from ? '' : ' or JavaScript'} file`,
      'Give one such as my-game.ts.',
    );
  const words = basename(game, extname(game))
    .normalize()
    .match(/[\p{L}\d][\p{L}\d_-]*/gu) ?? ['game'];
  const name = words.join('-').slice(0, 60);
  return isShipped(name.toLowerCase()) ? `my-${name}` : name;
}

function canImportPommel(file: string): boolean {
  try {
    return Boolean(createRequire(resolve(file)).resolve('pommel/testing'));
  } catch {
    return false;
  }
}

/** Writes a game to start from, a scenario for it, and a test. The game is named after its file. */
export async function initGame(game: string, options: NewGameOptions = {}): Promise<NewGame> {
  const { from, force, onNotice } = options;
  const name = nameFor(game, from);
  const stem = join(dirname(game), basename(game, extname(game)));
  const { scenario = `${stem}.yaml` } = options;
  const test = from ? undefined : `${stem}.test.mjs`;
  for (const place of force ? [] : [game, scenario, test])
    if (place !== undefined && (await isTaken(place)))
      throw new InputError({
        place,
        message: 'this file exists already',
        fix: 'Add --force to replace it, or name another game.',
      });

  const source = from ? ownFile('sims', 'd20', 'ruleset.ts') : ownFile('examples', 'tavern.ts');
  const model = await findRuleset(from ?? source);
  const code = (await readFile(source, 'utf8'))
    .replace('../../engine/ruleset.ts', 'pommel')
    .replace(`name: '${model.name}'`, `name: '${name}'`);
  const files: FileChange[] = [[game, code]];
  if (test) {
    const fromTest = (file: string): string =>
      relative(dirname(test), file).split(sep).map(encodeURIComponent).join('/');
    const text = (await read('examples', 'tavern.test.mjs'))
      .replace("'./tavern.ts'", () => JSON.stringify(`./${fromTest(game)}`))
      .replace("'./tavern.yaml'", () => JSON.stringify(`./${fromTest(scenario)}`));
    files.push([test, text]);
  }
  const starter = from ? starterOf(model) : await read('examples', 'tavern.yaml');
  // In quotes, as YAML would read a name such as 007 as a number.
  const named = starter.replace(
    `ruleset: ${model.name}`,
    `ruleset: ${/^\p{L}/u.test(name) ? name : `"${name}"`}`,
  );
  await writeStarter(Object.assign(Object.create(model), { name }), scenario, named, files, game, options);
  if (!canImportPommel(game))
    onNotice?.(
      'The game plays as it is. Its test and your editor need Pommel installed in this project: see docs/install.md.',
    );
  return { game, scenario, ...(test && { test }) };
}
