import { InputError } from '../../engine/errors.ts';
import { suggest } from '../../engine/suggest.ts';
import { foldText, quote } from '../../engine/typed-text.ts';

const FORMATS = ['svg', 'png', 'csv', 'xlsx', 'md'] as const;
export type Format = (typeof FORMATS)[number];

/** Reads `svg,png`, or a list of such. */
export function parseFormats(given: string | readonly string[] | undefined): Set<Format> {
  const words = [given ?? []].flat().flatMap((list) =>
    foldText(String(list))
      .toLowerCase()
      .split(/[\s,]+/),
  );
  const formats = words.filter((word) => word !== '');
  const unknown =
    given?.length && formats.length === 0
      ? ['']
      : formats.filter((word) => !FORMATS.includes(word as Format));
  if (unknown.length === 0) return new Set(formats as Format[]);
  throw new InputError(
    unknown.map((word) => ({
      place: '--export',
      message: `unknown format ${quote(word)}`,
      fix: suggest(word, FORMATS),
    })),
  );
}
