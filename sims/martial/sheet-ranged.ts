// A table gives a bow a Range where a sword has a Reach, and some tables have one column for both.

import { foldText, quote, type SheetCell, type SheetRow, TextError } from '../../engine/ruleset.ts';
import { parseReach } from './notation/reach.ts';
import { isKnownSkill, skillIn } from './sheet-skills.ts';

/** What a missile weapon has unless its row says otherwise (B10). */
const MISSILES = [
  { called: /crossbow|arbalest|クロスボウ|弩/, ready: 4, hands: 2 },
  { called: /(?:^|_|long|short|great|war)bows?(?:$|_)|弓|ボウ$/, ready: 2, hands: 2 },
  { called: /(?:^|_)sling(?:$|_|shot)|スリング/, ready: 2, hands: 1 },
];
const THROWING = /(?:^|_)throw(?:n|ing)(?:$|_)|投げ/;
const NO_RANGE = /^(?:melee|touch|close|近接)$/i;
/** `1(2)` is one shot and two turns to reload, and `T(1)` is thrown. */
const SHOTS = /^(?:(t)|\d+(?:\+\d)?)? ?(?:\((\d+)i?\))?$/i;
const RANGED_KEYS = ['ranged', 'accuracy', 'snap_shot', 'half_range', 'max_range'];
/** A bare number past this is longer than a pike. */
const LONGEST_LIKELY_REACH = 4;

const partsOf = ({ text }: SheetCell): string[] => text.split(/[/／\n]/).map(foldText);

/** The farthest hex, if the text reads as a reach. */
function farthest(text: string): number | undefined {
  try {
    return parseReach(text).most;
  } catch {
    return undefined;
  }
}

export const isReach = (text: string): boolean => farthest(text.split(/[/\n]/)[0]) !== undefined;

const isLikelyReach = (cell: SheetCell): boolean =>
  partsOf(cell).every(
    (part) =>
      (farthest(part) ?? Number.POSITIVE_INFINITY) <= LONGEST_LIKELY_REACH ||
      (isReach(part) && /\D/.test(part)),
  );

/** `x15/x20` is the half range and the maximum, and one figure is the maximum. */
function rangesOf(cell: SheetCell | undefined): SheetRow {
  if (!cell) return {};
  const parts = partsOf(cell).map((part) =>
    part.replace(/(?<=\d),(?=\d{3})| ?(?:yds?|yards|hexes|m)\.?$/gi, ''),
  );
  // The schema refuses what is not a range, at this cell.
  if (parts.length !== 2) return { max_range: parts.length === 1 ? { ...cell, text: parts[0] } : cell };
  return { half_range: { ...cell, text: parts[0] }, max_range: { ...cell, text: parts[1] } };
}

export function refuseAsUnclear(text: string): never {
  throw new TextError(
    `${quote(text)} could be a reach or the range of a throw`,
    'Head the column Reach or Max range, or say which in the scenario, as in "columns: { reach: Range }".',
  );
}

/** The cells of a row's ranged attack, besides its damage. `source` is the cell that shows it to be ranged. */
function rangedCells(
  row: SheetRow,
  source: SheetCell,
  range: SheetCell | undefined,
  missile: (typeof MISSILES)[number] | undefined,
): SheetRow {
  const [, thrown, reload] = SHOTS.exec(foldText(row.shots?.text ?? '')) ?? [];
  const kind = row.ranged?.text.toLowerCase() ?? (!thrown && (missile || reload) ? 'missile' : 'thrown');
  const cell = (value: unknown): SheetCell => ({ text: String(value), place: source.place });
  const ready = kind === 'missile' ? (reload ?? missile?.ready) : undefined;
  const cells = {
    ranged: cell(kind),
    ...rangesOf(range),
    ...(ready !== undefined && { ready: { ...cell(ready), assumed: !reload } }),
    ...(kind === 'missile' && missile?.hands === 2 && { hands: cell(2) }),
  };
  return {
    ...Object.fromEntries(Object.entries(cells).filter(([key]) => !row[key])),
    reach: undefined,
    // A bow's weight is followed by that of an arrow.
    ...(kind === 'missile' &&
      row.weight &&
      /\/ ?0?[.,]\d/.test(row.weight.text) && { weight: { ...row.weight, text: partsOf(row.weight)[0] } }),
  };
}

/** A row's attacks, each as a melee or a ranged one. A row with both a reach and a range gives one of each. */
export function withRanges(attacks: readonly SheetRow[], row: SheetRow, weapon: SheetRow): SheetRow[] {
  const [skill, name] = [row.skill ?? weapon.skill, weapon.name].map((cell) => skillIn(cell?.text ?? ''));
  const missile = MISSILES.find(
    ({ called }) => called.test(skill) || (!isKnownSkill(skill) && called.test(name)),
  );
  const isThrown = THROWING.test(skill) || THROWING.test(skillIn(row.name?.text ?? ''));
  let { reach, range } = row;
  if (range && NO_RANGE.test(range.text)) range = undefined;
  if (!range && reach && (missile || row.ranged) && !isLikelyReach(reach))
    [range, reach] = [reach, undefined];
  const stated = row.ranged ?? row.max_range ?? row.half_range;
  const isNamedRanged = missile !== undefined || THROWING.test(skill);

  if (range && !reach && !stated && !isNamedRanged && !row.accuracy && !row.shots) {
    const [cell, parts] = [range, partsOf(range)];
    if (isLikelyReach(cell) && (parts.length === 1 || parts.length === attacks.length))
      return attacks.map((attack, at) => ({ reach: { ...cell, text: parts[at] ?? parts[0] }, ...attack }));
    // Handing the cell on as it is has it refused.
    if (!isThrown && parts.length === 1 && isReach(cell.text))
      return attacks.map((attack) => ({ ...attack, range: cell }));
  }
  const source =
    range ?? stated ?? (!reach && (isNamedRanged || isThrown) ? (row.skill ?? weapon.name) : undefined);
  // A row that says which of its attacks are ranged needs no more.
  if (!source || attacks.length === 0 || (row.ranged && partsOf(row.ranged).length > 1)) return [...attacks];
  const ranged = rangedCells(row, source, range, missile);
  if (!reach || missile || row.ranged) return attacks.map((attack) => ({ ...attack, ...ranged }));

  const melee = Object.fromEntries(RANGED_KEYS.map((key) => [key, undefined]));
  const reaches = partsOf(reach);
  if (reaches.length > 1 && reaches.length !== attacks.length) return [...attacks];
  // A knife or a spear is thrown point first.
  const thrown = attacks.find(({ damage }) => /imp|刺/i.test(damage?.text ?? '')) ?? attacks[0];
  return [
    ...attacks.map((attack, at) => ({
      reach: { ...reach, text: reaches[at] ?? reaches[0] },
      ...attack,
      ...melee,
    })),
    { ...thrown, ...ranged, sticks: undefined },
  ];
}
