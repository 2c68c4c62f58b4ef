import { firstOf, lesser } from '../integers.ts';
import type { Kit } from '../kit.ts';
import { Action, Buy, Rule } from '../options.ts';

/**
 * How often one fighter's options were open, and used. An action is open at each choice of an action where it is
 * legal. A combat rule is open in each exchange won by enough to pay for it, and used in each in which it is bought.
 * Situations are tallied whole, and taken apart in `flush`.
 */
export class Usage {
  /** Activations that began with an attack and nothing else open. */
  routineAttacks = 0;
  /** Exchanges in which nothing but Strike was bought. */
  private onlyStrikes = 0;
  /** Exchanges won, by margin and then by `Held`. */
  private readonly margins: Float64Array;
  private readonly kits: readonly Kit[];
  private readonly useful: number;
  private readonly open: Float64Array;
  private readonly used: Float64Array;

  /** `useful` is the purchases that could change something about any enemy. */
  constructor(kits: readonly Kit[], useful: number, open: Float64Array, used: Float64Array) {
    this.margins = new Float64Array(4 * (Math.max(...kits.map(({ dearest }) => dearest)) + 1));
    this.kits = kits;
    this.useful = useful;
    this.open = open;
    this.used = used;
  }

  won(kit: Kit, margin: number): void {
    this.margins[(lesser(margin, kit.dearest) << 2) | kit.held]++;
  }

  /** A set of `Rule`. */
  bought(rules: number): void {
    if (rules === 1 << Rule.Strike) this.onlyStrikes++;
    else addTo(this.used, rules, 1);
  }

  couldDo(actions: number): void {
    addTo(this.open, actions << Rule.Count, 1);
  }

  did(action: Action): void {
    this.used[Rule.Count + action]++;
  }

  flush(): void {
    const { margins, open, used } = this;
    for (const { held, dearest, affordable } of this.kits) {
      for (let margin = 1; margin <= dearest; margin++) {
        const purchases = affordable[margin] & this.useful;
        addTo(open, (purchases | (purchases >> Rule.Count)) & Buy.FirstHand, margins[(margin << 2) | held]);
      }
    }
    open[Rule.Count + Action.Attack] += this.routineAttacks;
    used[Rule.Count + Action.Attack] += this.routineAttacks;
    used[Rule.Strike] += this.onlyStrikes;
    margins.fill(0);
    this.routineAttacks = this.onlyStrikes = 0;
  }
}

function addTo(tallies: Float64Array, options: number, amount: number): void {
  for (let rest = options; rest !== 0; rest &= rest - 1) tallies[firstOf(rest)] += amount;
}
