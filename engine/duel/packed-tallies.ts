// Tallies as text, which a large run holds for each matchup and a result stores. It is JSON, with each list of
// counts as a string of digits in base 34, which halves it. A count's last digit comes from other characters than
// its earlier ones, so no commas are needed.
import type { Tally } from './tally.ts';

const BASE = 34;
/** The characters for 0. Neither range has one that JSON must escape. */
const [LAST_DIGIT, EARLIER_DIGIT] = ['0'.charCodeAt(0), ']'.charCodeAt(0)];
const PREFIX = '#';

const isCount = (value: unknown): boolean => Number.isSafeInteger(value) && (value as number) >= 0;

function packCounts(counts: readonly number[]): string {
  let text = PREFIX;
  for (let rest of counts) {
    for (; rest >= BASE; rest = (rest - (rest % BASE)) / BASE)
      text += String.fromCharCode(EARLIER_DIGIT + (rest % BASE));
    text += String.fromCharCode(LAST_DIGIT + rest);
  }
  return text;
}

function unpackCounts(text: string): number[] {
  const counts: number[] = [];
  for (let at = PREFIX.length, count = 0, unit = 1; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code >= EARLIER_DIGIT) {
      count += unit * (code - EARLIER_DIGIT);
      unit *= BASE;
    } else {
      counts.push(count + unit * (code - LAST_DIGIT));
      count = 0;
      unit = 1;
    }
  }
  // A result may keep this list, and a copy has no room to spare.
  return counts.slice();
}

function packed(value: unknown): unknown {
  if (!Array.isArray(value)) return value;
  return value.every(isCount) ? packCounts(value) : value.map(packed);
}

function unpacked(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(unpacked);
  return typeof value === 'string' && value.startsWith(PREFIX) ? unpackCounts(value) : value;
}

/** Keys are sorted, so that equal tallies give equal text, in whatever chunks they were played. */
function mapValues(tally: object, change: (value: unknown) => unknown): object {
  const changed: Record<string, unknown> = {};
  for (const key of Object.keys(tally).sort()) changed[key] = change(tally[key as keyof object]);
  return changed;
}

// JSON's own replacer and reviver would take several times as long.
export function packTallies(tallies: readonly Tally[]): string {
  return JSON.stringify(tallies.map((tally) => mapValues(tally, packed)));
}

export function unpackTallies(text: string): Tally[] {
  return JSON.parse(text).map((tally: object) => mapValues(tally, unpacked));
}
