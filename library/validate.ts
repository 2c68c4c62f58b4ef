import type { Source } from '../engine/files/load.ts';
import { chooseSideOrder } from '../engine/studies/side-order.ts';
import { studyValidate, type ValidateResult } from '../engine/studies/validate.ts';
import { type Options, threadsOf } from './options.ts';
import { checkOutput, writeOutput } from './output.ts';
import { load, notifyRemarks } from './session.ts';

/** How was my scenario understood, and each row of its sheet? Plays nothing, and rejects with every problem. */
export async function validate(source: Source, options: Options = {}): Promise<ValidateResult> {
  // Notices are turned off, since the result says all that they would.
  const { draft, inputs, sheets = [] } = await load(source, { ...options, onNotice: undefined });
  const result = studyValidate(await chooseSideOrder(draft, []), sheets);
  notifyRemarks([draft], options);
  threadsOf(options);
  await checkOutput('validate', options, inputs);
  await writeOutput(result, options, inputs);
  return result;
}
