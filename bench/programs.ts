import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** The path of the first of these programs that is on PATH. */
export function findProgram(names: readonly string[]): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return folders.flatMap((folder) => names.map((name) => join(folder, name))).find(existsSync);
}

/**
 * Runs a part of the benchmark, or says that it is skipped. `needs` lists the possible names of the program it
 * needs.
 */
export async function runPart(
  part: string,
  run: () => Promise<void>,
  needs?: readonly string[],
): Promise<void> {
  if (needs && !findProgram(needs)) console.log(`\nSkipped "${part}": there is no ${needs[0]} on PATH.`);
  else await run();
}
