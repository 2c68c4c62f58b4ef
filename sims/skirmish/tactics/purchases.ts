// The choices of a purchase: those that a priority list can name, and those that are offered to `smart` and `best`.
import { reachBetween } from '../field/field.ts';
import { Held, type Kit } from '../kit.ts';
import { Buy, Cleft, Flank, type Purchase, RULE_NAMES, Rule, Stride } from '../options.ts';
import { type Exchange, LastShift } from '../rules/exchange.ts';
import { Id, Save, type SpendingEntry } from '../setup.ts';

export interface PurchaseChoice extends Purchase {
  readonly entry: SpendingEntry;
  readonly options: readonly number[];
  /** For a purchase that may find no room. */
  readonly bit: number;
  /** Whether a priority list named it, and if its entry has `times`, where those are counted. Otherwise -1. */
  readonly isListed: boolean;
  readonly counter: number;
}

/** The keys of an entry for each variant of a rule. */
const VARIANTS: Partial<Record<Rule, readonly Omit<SpendingEntry, 'do'>[]>> = {
  [Rule.Step]: [{}, { direction: 'away' }],
  [Rule.Parry]: [{}, { direction: 'left' }, { direction: 'right' }],
  [Rule.Cleave]: [{ destroy: 'shield' }, { destroy: 'armor' }],
};
const NEEDS_ROOM = Buy.Step | Buy.Push | Buy.Parry | Buy.Prod | Buy.Bash;
/** More Shreds than this are not offered to be kept for a later exchange. */
const MOST_KEPT_SHREDS = 2;
/** Steps back are offered up to so many yards out of engagement. */
const FURTHEST_OUT = 1;

let bits = 0;

/** By `Purchase.index`, and then by variant. */
export const PURCHASES: readonly (readonly PurchaseChoice[])[] = Array.from(
  { length: 2 * Rule.Count },
  (_, index) => {
    const [rule, hand] = [(index % Rule.Count) as Rule, index < Rule.Count ? 0 : 1];
    return (VARIANTS[rule] ?? [{}]).map((keys, variant) => ({
      rule,
      hand,
      variant,
      index,
      entry: { do: RULE_NAMES[rule], ...keys, ...(hand === 1 && { with: 'off_hand' as const }) },
      options: [rule],
      bit: (1 << index) & NEEDS_ROOM ? 1 << bits++ : 0,
      isListed: false,
      counter: -1,
    }));
  },
);

export const STOP: PurchaseChoice = {
  ...PURCHASES[0][0],
  rule: Rule.Count,
  entry: { do: 'stop' },
  options: [],
};

export function isLegal(exchange: Exchange, choice: PurchaseChoice, open: number, refused: number): boolean {
  return (open & (1 << choice.index)) !== 0 && (refused & choice.bit) === 0 && exchange.allows(choice);
}

/** Whether the other weapon in hand does just the same, for fewer points or as few. */
function isOutdone({ index, hand, rule }: Purchase, { costs }: Kit, open: number): boolean {
  const twin = (index + Rule.Count) % (2 * Rule.Count);
  if ((1 << rule) & (Buy.Damage | Buy.Shred) || (open & (1 << twin)) === 0) return false;
  return hand === 0 ? costs[twin] < costs[index] : costs[twin] <= costs[index];
}

/** Whether boons have been bought that a set of damage is now to use. */
export function isCommitted({ rules, winner }: Exchange): boolean {
  return (
    !rules.lapsing.isEmpty ||
    winner.kit.weapons.some((_, hand) => rules.shredsOn(winner, hand) > MOST_KEPT_SHREDS)
  );
}

/**
 * Leaves out what another order of the same purchases does as well, or what only undoes the last one. That keeps the
 * states few enough to solve. A priority list buys in an order of its own, so damage may follow whatever it names.
 */
function isSensible(exchange: Exchange, { rule, hand, variant, index }: Purchase, open: number): boolean {
  const { winner, loser, rules, lastShift, points } = exchange;
  const { weapons, costs } = winner.kit;
  const yards = winner.yards[loser.id];
  const isListed = (...names: string[]): boolean =>
    winner.profile.spec.tactic.spending?.some((entry) => names.includes(entry.do)) === true;
  const waitsForOther = (of: number): boolean =>
    weapons.length > 1 && rules.shredsOn(winner, of ^ 1) > rules.shredsOn(winner, of);
  const isOtherShredded = waitsForOther(hand);
  const isKept = rules.keepsBoons(loser);
  // Damage comes before a Parry, unless there are others to Sweep.
  const hasParried =
    !isListed('parry') &&
    winner.opposite === Id.Nobody &&
    winner.engaged === loser.bit &&
    !isCommitted(exchange);
  const paysForDamage = (of: number): boolean =>
    [Rule.Strike, Rule.Sweep, Rule.Prod]
      .map((one) => of * Rule.Count + one)
      .some((at) => open & (1 << at) && costs[at] + costs[index] <= points);
  if ((1 << rule) & Buy.Damage) {
    if (rule === Rule.Prod && rules.isHarmlessProd(winner, hand)) return false;
    return !hasParried && !(isOtherShredded && isCommitted(exchange));
  }
  if (rule === Rule.Shred) {
    if (isKept && rules.shredsOn(winner, hand) < MOST_KEPT_SHREDS) return !isOtherShredded;
    return !hasParried && !isOtherShredded && paysForDamage(hand);
  }
  if (rule === Rule.ArmorGap)
    return isKept
      ? !isCommitted(exchange)
      : !hasParried && !isCommitted(exchange) && (paysForDamage(0) || paysForDamage(1));
  const stepsIn = rule === Rule.Step && variant === Stride.Toward;
  if (isCommitted(exchange))
    return (
      stepsIn &&
      isListed('armor_gap', 'shred') &&
      weapons.some(({ reach }, of) => yards > reach && !waitsForOther(of))
    );
  if (rule === Rule.Parry) return variant === Flank.Either && winner.opposite === loser.id;
  if (rule !== Rule.Step) return true;
  if (stepsIn) return yards > 0 && (lastShift !== LastShift.DroveBack || isListed('push', 'bash'));
  return yards < reachBetween(winner, loser) + FURTHEST_OUT;
}

/** What `smart` and `best` choose from. Letting the points lapse comes first, so that it wins a tie. */
export function purchasesOffered(
  exchange: Exchange,
  open: number,
  refused: number,
  allows: (choice: PurchaseChoice) => boolean,
): PurchaseChoice[] {
  const offered = [STOP];
  for (let index = 0; open >> index !== 0; index++) {
    if ((open & (1 << index)) === 0) continue;
    for (const choice of PURCHASES[index]) {
      if (!isLegal(exchange, choice, open, refused) || isOutdone(choice, exchange.winner.kit, open)) continue;
      if (allows(choice) && isSensible(exchange, choice, open)) offered.push(choice);
    }
  }
  return offered.length > 1 && isCommitted(exchange) ? offered.slice(1) : offered;
}

/** Whether the weapon in `hand` is the one that an entry asks for. */
function suits(wanted: SpendingEntry['with'], kit: Kit, hand: number): boolean {
  if (wanted === undefined || kit.advantage === 1) return true;
  return (wanted === 'off_hand') === (hand === 1 || kit.held === Held.OffHand);
}

function variantOf({ direction, destroy, do: name }: SpendingEntry, { loser }: Exchange): number {
  if (name === 'cleave')
    return (destroy ? destroy === 'shield' : loser.shieldSave !== Save.None) ? Cleft.Shield : Cleft.Armor;
  return { toward: Stride.Toward, away: Stride.Away, left: Flank.Left, right: Flank.Right }[
    direction ?? 'toward'
  ];
}

/** The legal purchase that an entry of a priority list means, if there is one. */
export function listedPurchase(
  exchange: Exchange,
  entry: SpendingEntry,
  open: number,
  refused: number,
): PurchaseChoice | undefined {
  if (entry.do === 'stop') return STOP;
  const { winner, loser, rules } = exchange;
  const { weapons, reach } = winner.kit;
  const rule: Rule = RULE_NAMES.indexOf(entry.do);
  const yards = winner.yards[loser.id];
  // Damage is tried first with the weapon that a Shred waits for.
  const first = weapons.length > 1 && (1 << rule) & Buy.Damage && rules.shredsOn(winner, 1) > 0 ? 1 : 0;
  for (let at = 0; at < weapons.length; at++) {
    const hand = at ^ first;
    // When only the other weapon reaches, that one will deal the damage.
    if (rule === Rule.Shred && !entry.with && yards > weapons[hand].reach && yards <= reach) continue;
    const choice = PURCHASES[hand * Rule.Count + rule][variantOf(entry, exchange)];
    if (suits(entry.with, winner.kit, hand) && isLegal(exchange, choice, open, refused)) return choice;
  }
  return undefined;
}
