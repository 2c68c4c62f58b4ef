import { quote, TextError } from '../typed-text.ts';
import type { SheetCell } from './format.ts';

const KNOWN =
  /^(?:[a-z]{0,2}\p{Sc}|[cegps]p|g|gold|silver|cr|credits?|coins?|pts?|points?|usd|eur|gbp|円|ドル|点|[金銀銅]貨?|ゴールド)$/u;
/** Words for thousands and the like, which change the number. */
const MULTIPLIER = /^(?:k|m|mil|mio|mln|million|thousand|tsd|тыс|млн)$|[十百千万萬億만천]/u;

/** Checks that all of a sheet's prices are in one currency. */
export class Currency {
  private named: { readonly unit: string; readonly cell: SheetCell } | undefined;
  private bare: SheetCell | undefined;

  /** Throws a `TextError` if a price cannot be compared with those before it. `heading` is the unit in its header. */
  check(cell: SheetCell, own: string, heading: string): void {
    // Shift-JIS has the yen sign where other encodings have the backslash.
    const unit = (own || (KNOWN.test(heading) ? heading : '')).replace(/^[\\円]$/, '¥');
    if (unit !== '' && !KNOWN.test(unit) && (!/^\p{L}+$/u.test(unit) || MULTIPLIER.test(unit)))
      throw new TextError(`${quote(cell.text)} is not a number`, 'Write the price in full, in digits.');
    if (unit === '') this.bare ??= cell;
    else this.named ??= { unit, cell };
    const { named, bare } = this;
    if (!named) return;
    // An unknown word that only some prices have may not be a currency: it could be "each" or "extra".
    const other =
      unit === ''
        ? !KNOWN.test(named.unit) && named.cell
        : unit !== named.unit
          ? named.cell
          : !KNOWN.test(unit) && bare;
    if (!other) return;
    const message = `${quote(cell.text)} is not in the currency of ${quote(other.text)} at ${other.place}`;
    if (unit === named.unit) this.named = undefined;
    throw new TextError(message, 'Give every price in the same currency.');
  }
}
