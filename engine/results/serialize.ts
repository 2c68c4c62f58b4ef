const PIECE = 1 << 18;

/**
 * A result as JSON, in pieces, so that a large one is never held as one string. Each item of a top-level list
 * has a line to itself, which keeps the file small and still fit for a diff.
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
      text += `${index === 0 ? '[' : ','}\n    ${JSON.stringify(item)}`;
      if (text.length < PIECE) continue;
      yield text;
      text = '';
    }
    text += '\n  ]';
  }
  yield `${text}\n}\n`;
}
