import type { Estimate } from '../engine/statistics/estimate.ts';
import { halfWidth } from '../engine/statistics/estimate.ts';
import type { Cell, Quantity, Unit } from './report.ts';

export function formatCount(count: number): string {
  return String(count).replace(/^-?\d+/, (whole) => whole.replace(/\B(?=(\d{3})+$)/g, ','));
}

/** Takes more digits where fewer would show 0% or 100% for a rate that is neither. */
export function formatRate(rate: number, digits = 1): string {
  const text = (rate * 100).toFixed(digits);
  const misleads = (Number(text) === 0 && rate !== 0) || (Number(text) === 100 && rate !== 1);
  return misleads && digits < 12 ? formatRate(rate, digits + 1) : `${text}%`;
}

/** A whole percentage without the % sign. It is 0 or 100 only if the rate is exactly that. */
export function wholePercent(rate: number): string {
  const whole = Math.round(rate * 100);
  return whole === 0 && rate > 0 ? '<1' : whole === 100 && rate < 1 ? '>99' : String(whole);
}

/** An exact chance may be as small as 1e-300, so the extremes are shown as `<0.01%` and `>99.99%`. */
export function formatChance(chance: number): string {
  if (chance === 0 || chance === 1) return `${chance * 100}%`;
  if (chance < 0.00005) return '<0.01%';
  return chance >= 0.99995 ? '>99.99%' : `${(chance * 100).toFixed(2)}%`;
}

function signed(amount: number, digits: number): string {
  const text = Math.abs(amount).toFixed(digits);
  if (amount !== 0 && Number(text) === 0 && digits < 8) return signed(amount, digits + 1);
  return amount === 0 ? text : `${amount < 0 ? '-' : '+'}${text}`;
}

export function formatAmount(
  amount: number,
  unit: Unit,
  digits = unit === 'mean' || unit === 'change' ? 2 : 1,
): string {
  switch (unit) {
    case 'rate':
      return formatRate(amount, digits);
    case 'chance':
      return formatChance(amount);
    case 'points':
      return signed(amount * 100, digits);
    case 'change':
      return signed(amount, digits);
    case 'mean':
      return amount.toFixed(digits);
    case 'count':
      return formatCount(amount);
    case 'price':
      return formatCount(Math.abs(amount) < 100 ? Number(amount.toPrecision(3)) : Math.round(amount));
    default:
      return String(amount);
  }
}

/** `56.6% (56.5–56.7)`, with as many digits as it takes to tell the bounds apart. An exact value has no bounds. */
export function formatEstimate(estimate: Estimate | null, unit: Unit): string {
  if (!estimate) return '–';
  const { value, low, high } = estimate;
  if (low === high) return formatAmount(value, unit, unit === 'rate' && (value === 0 || value === 1) ? 0 : 2);
  const inPercent = unit === 'rate' || unit === 'points';
  const width = (high - low) * (inPercent ? 100 : 1);
  let digits = inPercent ? 1 : 2;
  while (width > 0 && digits < 8 && width * 10 ** digits < 1) digits++;
  // Exactly 0% and 100% need no decimals.
  const show = (amount: number): string =>
    formatAmount(amount, unit, unit === 'rate' && (amount === 0 || amount === 1) ? 0 : digits);
  const bound = (amount: number): string => show(amount).replace('%', '');
  const between = unit === 'points' || unit === 'change' || low < 0 ? ' to ' : '–';
  return `${show(value)} (${bound(low)}${between}${bound(high)})`;
}

/** A cell's value with the unit that applies to it. A list of more than `mostNames` is shortened. */
export function unpack(cell: Cell, unit: Unit, mostNames = Number.POSITIVE_INFINITY): Quantity | string {
  if (typeof cell === 'string') return cell;
  if (typeof cell !== 'object' || cell === null) return { unit, amount: cell };
  if ('names' in cell)
    return cell.names.length > mostNames ? listed(cell.names, mostNames) : cell.names.join('; ');
  return 'unit' in cell ? cell : { unit, amount: cell };
}

export function formatCell(cell: Cell, columnUnit: Unit, mostNames = 2): string {
  const content = unpack(cell, columnUnit, mostNames);
  if (typeof content === 'string') return content;
  const { amount, unit } = content;
  return typeof amount === 'number' ? formatAmount(amount, unit) : formatEstimate(amount, unit);
}

/** Half the width of the widest interval among rates, such as `±0.4 points`. */
export function formatMargin(estimates: readonly Estimate[]): string {
  const widest = estimates.reduce((most, one) => Math.max(most, halfWidth(one)), 0);
  return `±${Number((100 * widest).toPrecision(widest < 0.01 ? 1 : 2))} points`;
}

/** A study's question under the scenario's own title, if it has one, which may be a question too. */
export function titled(title: string | undefined, question: string): string {
  if (!title) return question;
  return /[.?!]$/.test(title)
    ? `${title} ${question}`
    : `${title}: ${question[0].toLowerCase()}${question.slice(1)}`;
}

/** `1 duel`, `1,000 duels`. */
export function counted(count: number, noun: string): string {
  return `${formatCount(count)} ${noun}${count === 1 ? '' : 's'}`;
}

/** `a, b and c`; past `most`, `a, b and 7 more`. */
export function listed(items: readonly string[], most = 5): string {
  const shown =
    items.length > most
      ? [...items.slice(0, most - 1), `${formatCount(items.length - most + 1)} more`]
      : items;
  return shown.length < 2 ? shown.join('') : `${shown.slice(0, -1).join(', ')} and ${shown.at(-1)}`;
}

/** In a page, this is the reader's system. */
const ON_WINDOWS = (globalThis.process?.platform ?? navigator.platform).toLowerCase().startsWith('win');

/**
 * One argument of a command, quoted if a shell would interpret it. A report may be read on another system, so
 * double quotes are used wherever sh, cmd.exe and PowerShell all read them alike.
 */
export function shellWord(text: string, onWindows = ON_WINDOWS): string {
  // To PowerShell, a comma makes a list and a leading @ names a variable.
  if (/^[\p{L}\p{N}_.,+=/:@%-]+$/u.test(text) && !(onWindows && /,|^@/.test(text))) return text;
  if (!/["$`!]|\\(?:\\|\n|$)/.test(text)) return `"${text}"`;
  if (!onWindows) return `'${text.replaceAll("'", "'\\''")}'`;
  // Windows reads backslashes in pairs before a quote. A doubled quote, unlike \", keeps cmd.exe inside the word.
  return `"${text.replace(/\\+(?="|$)/g, '$&$&').replaceAll('"', '""')}"`;
}

/** A command, as it would be typed. */
export function shellLine(words: readonly string[]): string {
  return words.map((word) => shellWord(word)).join(' ');
}

/** A scenario's value on one line, as its YAML would have it. */
export function formatValue(value: unknown): string {
  if (value === null || value === undefined) return 'none';
  if (Array.isArray(value)) return `[${value.map(formatValue).join(', ')}]`;
  if (typeof value !== 'object') return String(value);
  return `{ ${Object.entries(value)
    .map(([key, inner]) => `${key}: ${formatValue(inner)}`)
    .join(', ')} }`;
}

/** A scenario's key as a heading: `strike_cost` is `Strike cost`, and `hp` is `HP`. */
export function sentenceCase(key: string): string {
  const words = key.length === 2 ? key.toUpperCase() : key.replaceAll('_', ' ');
  return words.replace(/^./, (first) => first.toUpperCase());
}
