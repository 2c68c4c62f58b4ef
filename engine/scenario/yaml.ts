import { isAlias, isMap, isScalar, LineCounter, type ParsedNode, parseDocument, type YAMLMap } from 'yaml';
import { InputError, type Problem } from '../errors.ts';
import { LIMITS } from '../limits.ts';
import { quote } from '../typed-text.ts';
import { type Data, isMap as isData, type KeyPlaces, placesOf, put } from './places.ts';

const FIXES: Readonly<Record<string, string>> = {
  BAD_INDENT: 'Line it up with its neighbors, and check for a bracket left open above.',
  MULTIPLE_DOCS: 'Keep one scenario to a file.',
  TAG_RESOLVE_FAILED: 'Put text that starts with "!" in quotes.',
  BLOCK_AS_IMPLICIT_KEY: 'Check the indentation, and put text that holds ": " in quotes.',
  MULTILINE_IMPLICIT_KEY: 'A key needs a colon and then a space.',
};
const TOO_DEEP = { message: 'this is nested too deep', fix: `Nest at most ${LIMITS.nesting} deep.` };
/** Mistakes for which the YAML library reports only a confusing consequence. */
const COMMON_MISTAKES: readonly [RegExp, string, string][] = [
  [/^ *\t(?![ \t]*(#|$))/m, 'this line is indented with a tab', 'Indent with spaces.'],
  [/^```/m, 'this is a Markdown code fence', 'Remove the lines of backticks.'],
  [/^ *\u3000/m, 'this line is indented with a full-width space', 'Indent with plain spaces.'],
];
const MOST_SYNTAX_ERRORS = 5;

interface Anchor {
  readonly value: unknown;
  readonly size: number;
  readonly height: number;
}

/** Keeps the text of a number that cannot be recovered from its value, such as `007` or `1.50`. */
function spellingOf(node: ParsedNode | null): Pick<KeyPlaces, 'typed'> {
  const isOdd = isScalar(node) && typeof node.value === 'number' && node.source !== String(node.value);
  return isOdd ? { typed: node.source } : {};
}

/** Turns YAML nodes into plain data with places, which the library's own conversion would lose. */
class Reader {
  readonly problems: Problem[] = [];
  private readonly anchors = new Map<string, Anchor | 'open'>();
  private readonly place: (offset: number) => string;
  private size = 0;
  private deepest = 0;

  constructor(place: (offset: number) => string) {
    this.place = place;
  }

  read(node: ParsedNode | null, depth: number): unknown {
    if (node === null) return null;
    if (isAlias(node)) return this.alias(node, node.source, depth);
    const [sizeBefore, deepestBefore] = [this.size, this.deepest];
    this.deepest = depth;
    this.grow(node, 1, depth);
    if (node.anchor) this.anchors.set(node.anchor, 'open');
    let value: unknown;
    if (isScalar(node)) value = node.value;
    else if (isMap(node)) value = this.map(node, depth);
    else value = this.list(node.items as ParsedNode[], depth);
    if (node.anchor) {
      this.anchors.set(node.anchor, { value, size: this.size - sizeBefore, height: this.deepest - depth });
    }
    this.deepest = Math.max(this.deepest, deepestBefore);
    return value;
  }

  private alias(node: ParsedNode, name: string, depth: number): unknown {
    const anchor = this.anchors.get(name);
    if (anchor === 'open')
      throw this.fatal(node, `the alias *${name} is inside its own anchor`, 'Remove the loop.');
    if (!anchor) {
      throw this.fatal(
        node,
        `no anchor &${name} comes before this alias`,
        'Put text that starts with "*" in quotes.',
      );
    }
    this.grow(node, anchor.size, depth + anchor.height);
    return anchor.value;
  }

  private grow(node: ParsedNode, values: number, depth: number): void {
    this.size += values;
    this.deepest = Math.max(this.deepest, depth);
    if (depth > LIMITS.nesting) throw this.fatal(node, TOO_DEEP.message, TOO_DEEP.fix);
    if (this.size > LIMITS.values) {
      throw this.fatal(
        node,
        `the aliases expand to over ${LIMITS.values} values`,
        'Use "extends" in their place.',
      );
    }
  }

  private list(items: readonly ParsedNode[], depth: number): unknown[] {
    const list: unknown[] = [];
    for (const item of items) {
      const place = this.place(item.range[0]);
      put(list, list.length, this.read(item, depth + 1), { key: place, value: place, ...spellingOf(item) });
    }
    return list;
  }

  private map(node: YAMLMap.Parsed, depth: number): Data {
    const map: Data = {};
    const merged: unknown[] = [];
    for (const pair of node.items) {
      const place = this.place((pair.key ?? node).range[0]);
      const read = this.read(pair.key, depth + 1);
      const key = typeof read === 'object' ? undefined : (spellingOf(pair.key).typed ?? String(read));
      const value = this.read(pair.value, depth + 1);
      if (key === undefined || key === '__proto__') {
        this.problems.push({ place, message: `${quote(read)} cannot be a key`, fix: 'Use a plain name.' });
      } else if (key === '<<') {
        merged.push(...[value].flat());
      } else if (Object.hasOwn(map, key)) {
        const fix = `It is first set at ${placesOf(map, key)?.key}; remove one of the two.`;
        this.problems.push({ place, message: `repeated key ${quote(key)}`, fix });
      } else {
        const inBlock = typeof value === 'object' && !node.flow && !(pair.value as YAMLMap | null)?.flow;
        put(map, key, value, {
          key: place,
          value: inBlock || !pair.value ? place : this.place(pair.value.range[0]),
          ...spellingOf(pair.value),
        });
      }
    }
    for (const source of merged) {
      if (!isData(source)) throw this.fatal(node, '"<<" merges only maps', 'Give it the alias of a map.');
      for (const key of Object.keys(source)) {
        if (!Object.hasOwn(map, key)) put(map, key, source[key], placesOf(source, key));
      }
    }
    return map;
  }

  private fatal(node: ParsedNode, message: string, fix: string): InputError {
    return new InputError([...this.problems, { place: this.place(node.range[0]), message, fix }]);
  }
}

/**
 * Reads YAML into plain data that remembers its places. Problems that leave the data usable go to
 * `problems`, to be listed with those found later; others are thrown.
 */
export function readYaml(
  text: string,
  place: (line: number, column: number) => string,
  problems: Problem[],
): unknown {
  if (text.length > LIMITS.fileBytes) {
    const fix = `The limit is ${LIMITS.fileBytes / 1024 / 1024} MB.`;
    throw new InputError({ place: place(1, 1), message: 'this is too large', fix });
  }
  const lineCounter = new LineCounter();
  const placeOf = (offset: number): string => {
    const { line, col } = lineCounter.linePos(offset);
    return place(line, col);
  };
  // The library's check for repeated keys is quadratic, so the reader makes its own.
  const options = {
    lineCounter,
    schema: 'core',
    uniqueKeys: false,
    prettyErrors: false,
    resolveKnownTags: false,
  };
  // Normalizes a lone carriage return, which is a line break in YAML, and a no-break space, which looks like a
  // space.
  const plain = text.replace(/\r(?!\n)/g, '\n').replaceAll('\u00a0', ' ');
  const document = parseDocument(plain, options);
  // Warnings count as errors, because one can mean that text was lost.
  const errors = [...document.errors, ...document.warnings].slice(0, MOST_SYNTAX_ERRORS);
  if (errors.length > 0) {
    const overflow = errors.find(({ code }) => code === 'RESOURCE_EXHAUSTION');
    if (overflow) throw new InputError({ place: placeOf(overflow.pos[0]), ...TOO_DEEP });
    for (const [pattern, message, fix] of COMMON_MISTAKES) {
      const at = plain.search(pattern);
      if (at >= 0) throw new InputError({ place: placeOf(at), message, fix });
    }
    throw new InputError(
      errors.map(({ pos, code, message }) => ({
        place: placeOf(pos[0]),
        message: `bad YAML: ${message.split(/[;\n]/)[0].slice(0, 200)}`,
        fix: FIXES[code] ?? 'Check the indentation, brackets and quotes here.',
      })),
    );
  }
  const reader = new Reader(placeOf);
  const data = reader.read(document.contents, 0);
  for (const problem of reader.problems) problems.push(problem);
  return data;
}
