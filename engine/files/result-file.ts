// A result may be longer than the longest possible string, so it is parsed line by line, as results/serialize.ts
// lays it out.
import { createReadStream } from 'node:fs';
import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';
import { InputError } from '../errors.ts';
import { LIMITS } from '../limits.ts';
import { numberSharer } from '../results/share.ts';
import { readInput } from './read.ts';

const RESULT_START = /^\{\s*"format":\s*\d+,\s*"command":/;
const LIST_START = /^ {2}"\w+": \[\r?$/;
const LIST_END = /^ {2}\]/;
const ITEM_START = /^ {4}(?: {2})?\{"/;
/** A placeholder for a parsed item in the rest of the text, followed by the item's index. */
const MARK = '\0item ';
const ANY_SIZE = Number.POSITIVE_INFINITY;

export function damagedResult(place: string): InputError {
  return new InputError({
    place,
    message: 'this result is cut off or damaged',
    fix: 'Run its scenario again.',
  });
}

/** PowerShell saves what `--json` prints as UTF-16, with a byte-order mark. */
async function* textOf(file: string): AsyncGenerator<string> {
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  for await (const bytes of createReadStream(file)) {
    decoder ??= new TextDecoder(getBOMEncoding(bytes) ?? 'utf-8');
    yield decoder.decode(bytes, { stream: true });
  }
}

/** Whether a file starts as a result or a baseline does, whatever its name. */
export function isResultFile(file: string, from?: string): Promise<boolean> {
  return readInput(file, ANY_SIZE, from, async () => {
    for await (const text of textOf(file)) return RESULT_START.test(text);
    return false;
  });
}

/** Returns the file's text, with each line that is one object of a list replaced by what `take` returns for it. */
async function withoutItems(file: string, take: (json: string) => string): Promise<string> {
  let [rest, line, isInList] = ['', '', false];
  for await (const text of textOf(file)) {
    if (rest.length + line.length + text.length > LIMITS.resultBytes)
      throw new InputError({
        place: file,
        message: 'cannot read it: it is too large',
        fix: `The limit is ${LIMITS.resultBytes / 1024 / 1024} MB, unless a result keeps the lines that Pommel gave it.`,
      });
    const [first, ...later] = text.split('\n');
    line += first;
    for (const next of later) {
      isInList = isInList ? !LIST_END.test(line) : LIST_START.test(line);
      const end = isInList && ITEM_START.test(line) ? line.lastIndexOf('}') + 1 : 0;
      const after = line.slice(end).trim();
      rest += end > 0 && (after === '' || after === ',') ? take(line.slice(0, end)) + after : `${line}\n`;
      line = next;
    }
  }
  return rest + line;
}

/**
 * Parses a JSON file. Returns undefined if it does not start like JSON. With `headOnly`, the objects in a
 * result's lists may be left out, which saves nearly all of the time and memory.
 */
export function readResultFile(file: string, { headOnly = false } = {}): Promise<unknown> {
  return readInput(file, ANY_SIZE, undefined, async () => {
    const items: unknown[] = [];
    const share = numberSharer();
    const take = (json: string): string => {
      if (headOnly) return 'null';
      try {
        return JSON.stringify(MARK + (items.push(share(JSON.parse(json))) - 1));
      } catch {
        // The line may still be valid as part of the whole text.
        return json;
      }
    };
    const restore = (_key: string, value: unknown): unknown =>
      typeof value === 'string' && value.startsWith(MARK) ? items[Number(value.slice(MARK.length))] : value;
    const text = await withoutItems(file, take);
    try {
      return JSON.parse(text, items.length > 0 ? restore : undefined);
    } catch {
      if (/^\s*\{\s*"/.test(text)) throw damagedResult(file);
      return undefined;
    }
  });
}
