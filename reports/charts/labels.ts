import stringWidth from 'string-width';

const LINE_HEIGHT = 14;

/**
 * Breaks text into lines at most `columns` wide, between words where it can. A Japanese character counts as two.
 */
export function wrap(text: string, columns: number): string[] {
  const lines = [''];
  const add = (piece: string): void => {
    const last = lines[lines.length - 1];
    if (last !== '' && stringWidth((last + piece).trimEnd()) > columns) lines.push(piece);
    else lines[lines.length - 1] += piece;
  };
  for (const word of text.replace(/[\p{Cc}\p{Zl}\p{Zp}\ufffe\uffff]/gu, ' ').split(/(?<=[ _・、])/)) {
    if (stringWidth(word.trimEnd()) <= columns) add(word);
    else for (const { segment } of new Intl.Segmenter().segment(word)) add(segment);
  }
  return lines.map((line) => line.trim());
}

/**
 * Labels for an axis or a legend whose field is an index into `names`. Charts key their data by index, because
 * two labels may be equal, and because Vega mishandles a value such as `constructor`.
 */
export function nameLabels(names: readonly string[], columns = 26): { labelExpr: string } {
  // Each has a colon in front, because Vega's parser reads the strings "if" and "constructor" as variables.
  const texts = names.map((name) => `:${wrap(name, columns).join('\n')}`);
  return { labelExpr: `split(slice(${JSON.stringify(texts)}[datum.value], 1), '\\n')` };
}

/** Every row is as tall as the tallest, so a long list gives its names more width rather than a third line. */
function columnsFor(names: readonly string[]): number {
  if (names.length <= 12) return 26;
  return names.some((name) => wrap(name, 32).length > 2) ? 40 : 32;
}

/** A `y` encoding with a row for each name, in order, and the `height` that gives their wrapped labels room. */
export function nameRows(
  names: readonly string[],
  field = 'row',
  leastStep = names.length > 24 ? 18 : 24,
  columns = columnsFor(names),
) {
  const lines = names.map((name) => wrap(name, columns).length);
  const step = Math.max(leastStep, Math.max(1, ...lines) * LINE_HEIGHT + (names.length > 24 ? 4 : 8));
  return {
    height: { step },
    // On a narrow screen the page writes each name above its row, on one line. `rowHeight` is that of the row's marks.
    usermeta: { rows: names.length, rowHeight: leastStep, unwrapped: nameLabels(names, Infinity) },
    y: {
      field,
      type: 'ordinal' as const,
      scale: { domain: [...names.keys()] },
      axis: {
        ...nameLabels(names, columns),
        title: null,
        ticks: false,
        domain: false,
        labelPadding: 8,
        labelLineHeight: LINE_HEIGHT,
        // Centers a wrapped label, since Vega puts its further lines below the first.
        labelOffset: { expr: `(1 - ${JSON.stringify(lines)}[datum.value]) * ${LINE_HEIGHT / 2}` },
      },
    },
  };
}
