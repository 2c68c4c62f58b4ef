import { isMap } from '../scenario/places.ts';

const PIECE = 1 << 18;
const LONG_LIST = 64;

const isLongList = (value: unknown): value is unknown[] =>
  Array.isArray(value) && value.length > LONG_LIST && isMap(value[0]);

/** An item as JSON. If it holds a long list of objects, as each point of a roster's sweep does, each has a line. */
function* partsOf(item: unknown): Generator<string> {
  const entries = isMap(item) ? Object.entries(item) : [];
  if (!entries.some(([, value]) => isLongList(value))) return yield JSON.stringify(item);
  for (const [at, [key, value]] of entries.filter(([, value]) => value !== undefined).entries()) {
    yield `${at === 0 ? '{' : ','}${JSON.stringify(key)}:`;
    if (!isLongList(value)) {
      yield JSON.stringify(value);
      continue;
    }
    for (const [index, inner] of value.entries())
      yield `${index === 0 ? '[' : ','}\n      ${JSON.stringify(inner)}`;
    yield '\n    ]';
  }
  yield '}';
}

/**
 * A result as JSON, in pieces, so that a large one is never held as one string. Each item of a top-level list
 * has a line to itself, which keeps the file small and still fit for a diff. files/result-file.ts reads by those lines.
 */
export function* serializeResult(result: object): Generator<string> {
  let text = '{';
  let comma = '';
  for (const [key, value] of Object.entries(result)) {
    if (value === undefined) continue;
    text += `${comma}\n  ${JSON.stringify(key)}: `;
    comma = ',';
    if (!Array.isArray(value) || value.length === 0) {
      text += JSON.stringify(value);
      continue;
    }
    for (const [index, item] of value.entries()) {
      text += `${index === 0 ? '[' : ','}\n    `;
      for (const part of partsOf(item)) {
        text += part;
        if (text.length < PIECE) continue;
        yield text;
        text = '';
      }
    }
    text += '\n  ]';
  }
  yield `${text}\n}\n`;
}
