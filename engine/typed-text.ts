/** Thrown by a parser of users' text. Its caller knows the place, and reports it there. */
export class TextError extends Error {
  readonly fix: string | undefined;

  constructor(message: string, fix?: string) {
    super(message);
    this.fix = fix;
  }
}

/** `½`, or the same written with superscript and subscript digits. */
const FRACTION = /[¼-¾⅐-⅞]|[⁰¹²³⁴-⁹]+[/⁄][₀-₉]+/;
/** Superscript, subscript and circled digits, and superscript letters: `¹`, `¹,²`, `⁽³⁾`, `①`, `ᵃ`. */
const FOOTNOTE_MARK = /[⁰¹²³⁴-⁹⁽⁾₀-₉①-⒛⓪ªºʰ-ʸˡ-ˣᴬ-ᵡᶜᶠᶻⁱⁿ](?:[,˒]?[⁰¹²³⁴-⁹])*/;
const SMALL_PRINT = new RegExp(`(${FRACTION.source})|${FOOTNOTE_MARK.source}`, 'g');

/**
 * Undoes what keyboards and word processors do to text: full-width forms, typographic dashes, stray spaces.
 * Footnote marks go first, because NFKC would make 7001 of `700¹`, and 11⁄2 of `1½`.
 */
export function foldText(text: string): string {
  // A fast path for plain ASCII, since a large sheet calls this a million times.
  if (/^[!-~]*$/.test(text)) return text;
  return text
    .replace(SMALL_PRINT, (_, fraction) => (fraction ? ` ${fraction}` : ''))
    .normalize('NFKC')
    .replace(/[\u2010-\u2015\u2212]/g, '-')
    .replace(/[\u200b\ufeff]/g, '')
    .replace(/\s+/g, ' ')
    .trim();
}

/** A user's value as a message shows it: quoted, on one line, and short. */
export function quote(value: unknown): string {
  const text = typeof value === 'number' ? String(value) : (JSON.stringify(value) ?? 'nothing');
  return text.length > 62 ? `${text.slice(0, 60)}…` : text;
}
