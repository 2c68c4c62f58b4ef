import type { Problem } from '../errors.ts';
import { type Data, isMap, placesOf } from '../scenario/places.ts';
import { suggest } from '../suggest.ts';
import { quote } from '../typed-text.ts';
import type { SheetLayout } from './layout.ts';

interface Word {
  /** As the scenario spells it. */
  readonly typed: string;
  readonly meaning: string;
  /** The only key whose cells it applies to. Without it, the word applies to every cell and header. */
  readonly key: string | undefined;
}

/** A letter of a script that puts spaces between words. */
const LETTER = '[\\p{L}\\p{M}](?<![\\p{scx=Han}\\p{scx=Hira}\\p{scx=Kana}\\p{scx=Thai}])';
const STARTS_WITH_LETTER = new RegExp(`^${LETTER}`, 'u');
const ENDS_WITH_LETTER = new RegExp(`${LETTER}$`, 'u');

/** Composed accents, plain spaces, and plain letters for full-width ones. */
const plain = (text: string): string =>
  text.normalize('NFC').replace(/[\u00a0\u3000\uff01-\uff9f]+/g, (wide) => wide.normalize('NFKC'));

/** Matches a word, but not inside a longer one. A digit may touch it, as in `2W6`. */
function patternOf(typed: string): string {
  const word = plain(typed).trim();
  const before = STARTS_WITH_LETTER.test(word) ? `(?<!${LETTER})` : '';
  const after = ENDS_WITH_LETTER.test(word) ? `(?!${LETTER})` : '';
  return `${before}(${word.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&').replace(/\s+/g, '\\s+')})${after}`;
}

/** A scenario's `words:`, which translates a sheet's own words into the game's. */
export class Glossary {
  private readonly words: Word[] = [];
  private readonly used = new Set<Word>();
  private readonly byKey = new Map<string | undefined, { words: Word[]; pattern: RegExp }>();

  constructor(typed: Data, { fields, noun }: SheetLayout, problems: Problem[]) {
    for (const [left, right] of Object.entries(typed)) {
      const key = isMap(right) ? left : undefined;
      const place = placesOf(typed, left)?.key;
      if (key !== undefined && !fields.has(key)) {
        const fix = suggest(key, [...fields.keys()]);
        problems.push({ place, message: `words: ${quote(key)} is not a key of a ${noun}`, fix });
      }
      for (const [word, meaning] of isMap(right) ? Object.entries(right) : [[left, right] as const]) {
        if (word.trim() === '')
          problems.push({ place, message: 'words: a word is blank', fix: 'Remove it.' });
        this.words.push({ typed: word, meaning: String(meaning ?? ''), key });
      }
    }
    // Longer words match first. Among equally long ones, a word for a single key comes first.
    this.words.sort((x, y) => y.typed.length - x.typed.length || Number(!x.key) - Number(!y.key));
  }

  /** Text with each word replaced by its meaning. `key` is that of the cell's column. */
  translate(text: string, key?: string): string {
    if (this.words.length === 0) return text;
    if (!this.byKey.has(key)) {
      const words = this.words.filter((word) => word.key === undefined || word.key === key);
      const pattern = new RegExp(words.map(({ typed }) => patternOf(typed)).join('|') || '(?!)', 'giu');
      this.byKey.set(key, { words, pattern });
    }
    const { words, pattern } = this.byKey.get(key) as { words: Word[]; pattern: RegExp };
    const translated = plain(text).replace(pattern, (_, ...groups) => {
      const word = words[groups.findIndex((group) => group !== undefined)];
      this.used.add(word);
      return word.meaning;
    });
    return translated.trim();
  }

  /** The words that no text has held so far. */
  unused(): string[] {
    return this.words.filter((word) => !this.used.has(word)).map(({ typed }) => typed);
  }
}
