import { createReadStream, existsSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { crc32 } from 'node:zlib';

// A journal's line is `CHECKSUM STRETCH DUELS JSON`. One that a kill or a full disk tore fails its checksum.

/** A stretch's tallies, or a task's answer. */
export interface Entry {
  readonly duels: number;
  readonly json: string;
}

/** It starts with its line break, so that it is whole even after a torn line. */
export function formatEntry(stretch: string, duels: number, content: unknown): string {
  const body = `${stretch} ${duels} ${JSON.stringify(content)}`;
  return `\n${crc32(body)} ${body}`;
}

/** The furthest entry of each stretch. */
export async function readEntries(files: readonly string[]): Promise<Map<string, Entry>> {
  const entries = new Map<string, Entry>();
  for (const file of files.filter((one) => existsSync(one))) {
    for await (const line of createInterface({ input: createReadStream(file) })) {
      const [checksum, stretch, duels, ...json] = line.split(' ');
      if (checksum !== String(crc32(line.slice(checksum.length + 1)))) continue;
      if (Number(duels) > (entries.get(stretch)?.duels ?? 0))
        entries.set(stretch, { duels: Number(duels), json: json.join(' ') });
    }
  }
  return entries;
}
