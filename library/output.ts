import { join } from 'node:path';
import { type Content, checkWritable, writeFiles } from '../engine/files/write.ts';
import { serializeResult } from '../engine/results/serialize.ts';
import type { Result } from '../reports/present.ts';
import type { Options } from './options.ts';

export async function checkOutput({ out }: Options, inputs: readonly string[]): Promise<void> {
  if (out !== undefined) await checkWritable([join(out, 'result.json')], inputs);
}

export async function writeOutput(
  result: Result,
  { out, signal }: Options,
  inputs: readonly string[],
): Promise<void> {
  if (out === undefined) return;
  const files = new Map<string, Content>([[join(out, 'result.json'), serializeResult(result)]]);
  await writeFiles(files, { inputs, signal });
}
