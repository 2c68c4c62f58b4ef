import stringWidth from 'string-width';
import * as vega from 'vega';
import { compile, type TopLevelSpec } from 'vega-lite';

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

export async function toSvg(spec: TopLevelSpec): Promise<string> {
  // Without a canvas, Vega takes every letter to be equally wide, and Japanese is clipped.
  (vega as unknown as { textMetrics: { width: typeof measure } }).textMetrics.width = measure;
  const view = new vega.View(vega.parse(compile(spec).spec), { renderer: 'none' });
  await view.runAsync();
  vega.resetSVGDefIds();
  const svg = await view.toSVG();
  view.finalize();
  // XML has no way to write these, and a name may hold them.
  return svg.replace(/[^\P{Cc}\t\n\r]|[\ufffe\uffff\p{Cs}]/gu, ' ');
}
