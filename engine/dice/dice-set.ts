/** Beyond this a table no longer sits in the first-level cache, so a set is rolled in groups. */
const MOST_OUTCOMES = 1296;

/** Every way that a few like dice can fall, ordered by total. */
export interface Outcomes {
  readonly totals: Uint16Array;
  /** Each outcome's faces less one, as the digits of a number in base `faces`. */
  readonly codes: Uint16Array;
}

const tables = new Map<string, Outcomes>();

/** The faces that an outcome's code stands for. */
export function facesOf(code: number, count: number, faces: number): number[] {
  const shown: number[] = [];
  for (let rest = code; shown.length < count; rest = Math.floor(rest / faces)) shown.push((rest % faces) + 1);
  return shown;
}

/** Ordered, so that a high random word is a high roll in both variants of a paired matchup. */
export function outcomesOf(count: number, faces: number): Outcomes {
  const name = `${count}d${faces}`;
  let table = tables.get(name);
  if (!table) {
    let size = 1;
    for (let die = 0; die < count; die++) size *= faces;
    const totals = Array.from({ length: size }, (_, code) =>
      facesOf(code, count, faces).reduce((total, face) => total + face, 0),
    );
    const codes = Uint16Array.from(totals.keys()).sort((x, y) => totals[x] - totals[y] || x - y);
    table = { totals: codes.map((code) => totals[code]), codes };
    tables.set(name, table);
  }
  return table;
}

/** A dice expression made ready to roll. Build these in `prepare`, never in a duel. */
export class DiceSet {
  readonly count: number;
  readonly faces: number;
  readonly bonus: number;
  /** How many of the dice one random word decides. */
  readonly group: number;
  readonly totals: Uint16Array;
  /** Turns a 32-bit word into an index of `totals`. */
  readonly scale: number;
  /** The dice beyond the first group. */
  readonly rest: DiceSet | undefined;

  constructor(count: number, faces: number, bonus = 0) {
    let group = Math.min(count, 1);
    for (let size = faces * faces; group < count && size <= MOST_OUTCOMES; size *= faces) group++;
    this.count = count;
    this.faces = faces;
    this.bonus = bonus;
    this.group = group;
    this.totals = outcomesOf(group, faces).totals;
    this.scale = this.totals.length / 0x1_0000_0000;
    this.rest = group < count ? new DiceSet(count - group, faces) : undefined;
  }

  /** The chance of each total, indexed by the total without the bonus. For tactics that weigh odds. */
  chances(): Float64Array {
    let chances = Float64Array.of(1);
    for (let die = 0; die < this.count; die++) {
      const next = new Float64Array(chances.length + this.faces);
      let window = 0;
      for (let total = 1; total < next.length; total++) {
        window += (chances[total - 1] ?? 0) - (chances[total - 1 - this.faces] ?? 0);
        next[total] = Math.max(0, window) / this.faces;
      }
      chances = next;
    }
    return chances;
  }

  toString(): string {
    return formatDice(this);
  }
}

export interface DiceExpression {
  readonly count: number;
  readonly faces: number;
  readonly bonus: number;
}

/** `+2`, `-1`, or nothing for 0. */
export function formatBonus(bonus: number): string {
  return bonus === 0 ? '' : `${bonus > 0 ? '+' : ''}${bonus}`;
}

export function formatDice({ count, faces, bonus }: DiceExpression): string {
  return count === 0 ? String(bonus) : `${count}d${faces}${formatBonus(bonus)}`;
}
