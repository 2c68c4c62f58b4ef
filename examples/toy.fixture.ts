import { readFileSync } from 'node:fs';
import type { TestContext } from 'vitest';
import { ownFile } from '../engine/files/package.ts';
import { scratch } from '../engine/files/scratch.fixture.ts';

export const TOY_CODE = readFileSync(ownFile('examples/toy-duel.ts'), 'utf8');
export const TOY_SCENARIO = readFileSync(ownFile('examples/toy-duel.yaml'), 'utf8');

/** The arguments that play the toy in a `toyFolder`. */
export const TOY = ['toy.yaml', '--ruleset', './toy.ts'];

/** The toy's code with a statement put at the start of one of its functions, on the same line. */
export function toyWith(statement: string, where = 'start(duel) {'): string {
  if (!TOY_CODE.includes(where)) throw new Error(`The toy has no "${where}"`);
  return TOY_CODE.replace(where, () => `${where} ${statement}`);
}

/** A folder outside the checkout, with nothing installed, that holds toy.ts and toy.yaml. */
export function toyFolder(code = TOY_CODE, more: Record<string, string> = {}, context?: TestContext): string {
  return scratch({ 'toy.ts': code, 'toy.yaml': TOY_SCENARIO, ...more }, context?.onTestFinished);
}

/**
 * A toy that crawls from one duel on, for as long as a file named `hold` is there, and makes the file `held` to say
 * so. A test can then act in the middle of a run, however fast the machine is.
 */
export function holdingToy(duel: number): string {
  return toyWith(`if (duel >= ${duel} && duel % 128 === 0 && require('node:fs').existsSync('hold')) {
    require('node:fs').writeFileSync('held', String(process.pid));
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 50); }`);
}
