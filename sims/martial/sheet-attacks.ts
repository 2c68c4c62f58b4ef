import { foldText, type SheetCell, type SheetRow } from '../../engine/ruleset.ts';
import { takeTypes } from './notation/damage.ts';

const BETWEEN = /[\n/／,，;、]| or /i;

const partsOf = (text = ''): string[] =>
  text
    .split(BETWEEN)
    .map(foldText)
    .filter((part) => !/^-*$/.test(part));

/** In a Swing or Thrust column, `+1`, `+1d`, `+1(2)` or a type alone stands on the column's base. */
function withBase(amount: string, base: string | undefined): string {
  if (base === undefined || !/^(?:\+ ?[\dd].*|-? ?\d+(?: ?\([\d.]+\))?)?$/.test(amount)) return amount;
  return `${base}${/^\d/.test(amount) ? '+' : ''}${amount}`;
}

/**
 * The damages in one cell. A slash may part two attacks (`sw+1 cut/thr+2 imp`) or a type from its amount
 * (`Cut/Sw+1`), so amounts and types are counted, and paired off in order. What does not pair off is handed on
 * whole, for the schema to refuse.
 */
function damagesOf(cell: SheetCell, typeCell: SheetCell | undefined, base?: string): SheetCell[] {
  const parts = partsOf(cell.text).map(takeTypes);
  const found = parts.map(({ amount }) => amount).filter(Boolean);
  const amounts = (found.length > 0 ? found : ['']).map((amount) => withBase(amount, base));
  const own = parts.flatMap(({ types }) => types);
  const beside = partsOf(typeCell?.text).map(takeTypes);
  const listed = beside.flatMap(({ types }) => types);
  // Some tables put the swing or thrust in the type column too.
  const lead = beside.length === 1 && amounts.length === 1 ? beside[0].amount : '';
  const isSound = beside.every(({ amount }) => amount === '') || /^(?:sw|thr|振|突)/.test(lead);
  const clashes = own.length > 0 && listed.length > 0 && `${[...new Set(own)]}` !== `${[...new Set(listed)]}`;
  if (typeCell && (!isSound || clashes)) return [{ ...typeCell, text: `${cell.text} ${typeCell.text}` }];

  const types = own.length > 0 ? own : listed;
  const count = Math.max(amounts.length, types.length);
  const isShared = types.length === 0 || (own.length === 0 && types.length === 1);
  // Bare numbers with slashes between them are a date.
  const isDate = amounts.length > 1 && amounts.some((amount) => /^\d+$/.test(amount));
  const isJumbled = parts.some((part) => part.types.length > 1);
  if (isDate || isJumbled || !(amounts.length === 1 || amounts.length === types.length || isShared))
    return [cell];
  return Array.from({ length: count }, (_, at) => {
    const text = `${lead}${amounts[at] ?? amounts[0]} ${types[at] ?? types[0] ?? ''}`.trim();
    const isAsTyped = count === 1 && base === undefined && !typeCell;
    return isAsTyped ? cell : { text, place: cell.place };
  });
}

/** A row's attacks: those of its Damage column, then its Swing, then its Thrust. */
export function attacksOf(row: SheetRow): SheetRow[] {
  const plain = row.damage ? damagesOf(row.damage, row.type).map((damage) => ({ damage })) : [];
  const both = row.swing && row.thrust && partsOf(row.type?.text).length === 2;
  const byBase = (['swing', 'thrust'] as const).flatMap((column, at) => {
    const [cell, reach] = [row[column], row[`${column}_reach`]];
    const shared = both && row.type ? { ...row.type, text: partsOf(row.type.text)[at] } : row.type;
    const damages = cell ? damagesOf(cell, row[`${column}_type`] ?? shared, at === 0 ? 'sw' : 'thr') : [];
    return damages.map((damage) => {
      // Plain dice do not show that they are swung.
      const isSwung = at === 0 && !row.swung && /^\d* ?d/i.test(takeTypes(damage.text).amount);
      return { damage, ...(reach && { reach }), ...(isSwung && { swung: { ...damage, text: 'yes' } }) };
    });
  });
  return [...plain, ...byBase];
}
