import { type DiceResult, studyDice } from '../engine/studies/dice.ts';
import type { Options } from './options.ts';
import { checkOutput, writeOutput } from './output.ts';

export type DiceOptions = Pick<Options, 'out' | 'export' | 'force' | 'signal' | 'onNotice'>;

/** What do these dice give? It takes one expression or a list, and works out their exact distributions. */
export async function dice(
  expressions: string | readonly string[],
  options: DiceOptions = {},
): Promise<DiceResult> {
  const result = studyDice([expressions ?? []].flat().map(String));
  await checkOutput('dice', options, []);
  await writeOutput(result, options, []);
  return result;
}
