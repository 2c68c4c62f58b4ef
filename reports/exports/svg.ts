import { setImmediate } from 'node:timers/promises';
import stringWidth from 'string-width';
import * as vega from 'vega';
import { compile, type TopLevelSpec } from 'vega-lite';
import { cached } from '../../engine/collections.ts';

interface TextItem {
  readonly fontSize?: number;
  readonly fontWeight?: string | number;
}

/** In ems, and about as wide as in the widest of the usual sans-serif fonts. */
function advanceOf(letter: string): number {
  if (/[ijlftI.,:;'|!() ]/.test(letter)) return 0.36;
  if (/[mwMW%@]/.test(letter)) return 0.98;
  if (/[a-z\d]/.test(letter)) return 0.61;
  return [0, 0.74, 1.05][Math.min(2, stringWidth(letter))];
}

function measure({ fontSize = 11, fontWeight }: TextItem, text: unknown): number {
  const isBold = fontWeight === 'bold' || Number(fontWeight) >= 600;
  const ems = [...String(text ?? '').trim()].reduce((sum, letter) => sum + advanceOf(letter), 0);
  return ems * fontSize * (isBold ? 1.12 : 1);
}

/** Vega numbers clips and gradients across the whole process. Numbered afresh, one chart always gives the same text. */
function renumberIds(svg: string): string {
  const ids = new Map<string, string>();
  return svg.replace(/(?<= id="|="url\(#)(clip|gradient_)\d+/g, (id, kind) =>
    cached(ids, id, () => `${kind}${ids.size}`),
  );
}

/** Without a canvas, Vega takes every letter to be equally wide and clips Japanese, so it is lent `measure`. */
async function render(spec: TopLevelSpec): Promise<string> {
  // The program that uses Pommel may share this copy of Vega. Rendering waits on no timer or file,
  // so if it starts on a new turn of the event loop, nothing else runs until Vega's own function is back.
  await setImmediate();
  const { textMetrics } = vega as unknown as { textMetrics: { width: typeof measure } };
  const { width } = textMetrics;
  textMetrics.width = measure;
  try {
    const view = new vega.View(vega.parse(compile(spec).spec), { renderer: 'none' });
    await view.runAsync();
    const svg = await view.toSVG();
    view.finalize();
    return svg;
  } finally {
    textMetrics.width = width;
  }
}

export async function toSvg(spec: TopLevelSpec): Promise<string> {
  const svg = renumberIds(await render(spec));
  // XML cannot represent these characters, and a name may contain them.
  return svg.replace(/[^\P{Cc}\t\n\r]|[\ufffe\uffff\p{Cs}]/gu, ' ');
}
