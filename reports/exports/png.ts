import { createRequire } from 'node:module';
import { type ResvgRenderOptions, renderAsync } from '@resvg/resvg-js';
import { listed } from '../format.ts';

const JAPANESE = /[\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}]/u;
/** Left to itself, resvg falls back on any font that has the letter, which may be a Chinese or a serif one. */
const JAPANESE_FONTS = 'Noto Sans CJK JP, Noto Sans JP, Hiragino Sans, Yu Gothic, Meiryo, IPAexGothic';
const LATIN_FONTS = 'Segoe UI, Helvetica, Arial, Liberation Sans, DejaVu Sans';
/**
 * Charts are rendered at twice their size, unless that exceeds this many pixels, as for a matrix of hundreds of
 * fighters.
 */
const MOST_PIXELS = 24e6;

/** DejaVu comes with Pommel, so that a machine with no fonts still gets Latin text. */
function fontOptions(loadSystemFonts: boolean): ResvgRenderOptions {
  const { resolve } = createRequire(import.meta.url);
  const fontFiles = ['DejaVuSans', 'DejaVuSans-Bold'].map((name) =>
    resolve(`dejavu-fonts-ttf/ttf/${name}.ttf`),
  );
  return { font: { loadSystemFonts, fontFiles, defaultFontFamily: 'DejaVu Sans' }, logLevel: 'off' };
}

function withFonts(svg: string): string {
  return svg.replace(/<text\b[^>]*(?<!\/)>.*?<\/text>/gs, (text) => {
    const fonts = JAPANESE.test(text) ? `${JAPANESE_FONTS}, ${LATIN_FONTS}` : LATIN_FONTS;
    return text.replace(/ font-family="[^"]*"/, ` font-family="${fonts}"`);
  });
}

export async function toPng(svg: string, useSystemFonts = true): Promise<Uint8Array> {
  const [, width, height] = / width="([\d.]+)" height="([\d.]+)"/.exec(svg) ?? [];
  const zoom = Math.min(2, Math.sqrt(MOST_PIXELS / (Number(width) * Number(height))));
  const options = { ...fontOptions(useSystemFonts), fitTo: { mode: 'zoom', value: zoom } } as const;
  return (await renderAsync(withFonts(svg), options)).asPng();
}

const CELL = 32;
/** A code point that no font has. */
const UNDRAWABLE = '\u{10fffd}';

/**
 * Finds the letters that no font can draw. resvg does not report them, so each is rendered and compared with a
 * letter that no font has.
 */
async function undrawable(letters: readonly string[], useSystemFonts: boolean): Promise<string[]> {
  const rows = [UNDRAWABLE, ...letters].map(
    (letter, row) => `<text font-family="" font-size="16" x="4" y="${row * CELL + 22}">${letter}</text>`,
  );
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${CELL}" height="${rows.length * CELL}">${rows.join('')}</svg>`;
  const { pixels } = await renderAsync(withFonts(svg), fontOptions(useSystemFonts));
  const cell = (row: number): Buffer => pixels.subarray(row * CELL * CELL * 4, (row + 1) * CELL * CELL * 4);
  return letters.filter((_, at) => cell(at + 1).equals(cell(0)) || !cell(at + 1).some(Boolean));
}

/** What to tell the user, if the pictures have text that no font here can draw. */
export async function missingFont(
  svgs: readonly string[],
  useSystemFonts = true,
): Promise<string | undefined> {
  const letters = [...new Set(svgs.join('').match(/(?![\0-\u024f])[\p{L}\p{N}\p{So}]/gu))].slice(0, 1000);
  const missing = letters.length > 0 ? await undrawable(letters, useSystemFonts) : [];
  if (missing.length === 0) return undefined;
  const font = missing.some((letter) => JAPANESE.test(letter))
    ? 'a Japanese font such as Noto Sans CJK JP (fonts-noto-cjk on Debian and Ubuntu)'
    : 'a font that has them, such as one of the Noto family';
  return `The PNG files lack ${listed(missing)}, which no installed font has. Install ${font}, and export again.`;
}
