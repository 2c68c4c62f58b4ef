import { createReadStream, existsSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { crc32 } from 'node:zlib';

// Each line of a journal is `CHECKSUM STRETCH DUELS JSON`. A line cut short by a kill or a full disk fails its
// checksum and is skipped.

/** A stretch's tallies, or a task's answer. */
export interface Entry {
  readonly duels: number;
  readonly json: string;
}

/** The line break comes first, so that this entry is readable even if the one before it was cut short. */
export function formatEntry(stretch: string, duels: number, content: unknown): string {
  const body = `${stretch} ${duels} ${JSON.stringify(content)}`;
  return `\n${crc32(body)} ${body}`;
}

/** Reads journal files, and keeps the entry with the most duels for each stretch. */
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
