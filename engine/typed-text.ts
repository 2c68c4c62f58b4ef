/** Thrown by a parser of users' text. Its caller knows the place, and reports it there. */
export class TextError extends Error {
  readonly fix: string | undefined;

  constructor(message: string, fix?: string) {
    super(message);
    this.fix = fix;
  }
}

/** Undoes what keyboards and word processors do to text: full-width forms, typographic dashes, stray spaces. */
export function foldText(text: string): string {
  return text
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
