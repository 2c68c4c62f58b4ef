import { firstOf } from '../integers.ts';
import { type Action, Buy, Rule, Tally } from '../options.ts';

/** A side's open and used options. A whole set of open ones is tallied at once, and taken apart in `flush`. */
export class Usage {
  private readonly sets = new Float64Array(Tally.Size);
  private readonly open: Float64Array;
  private readonly used: Float64Array;

  constructor(open: Float64Array, used: Float64Array) {
    this.open = open;
    this.used = used;
  }

  couldBuy(purchases: number): void {
    this.sets[(purchases | (purchases >> Rule.Count)) & Buy.FirstHand]++;
  }

  couldDo(actions: number): void {
    this.sets[Tally.Actions + actions]++;
  }

  bought(rule: Rule): void {
    this.used[rule]++;
  }

  did(action: Action): void {
    this.used[Rule.Count + action]++;
  }

  flush(): void {
    const { sets, open } = this;
    for (let at = 0; at < Tally.Size; at++) {
      if (sets[at] === 0) continue;
      const options = at < Tally.Actions ? at : (at - Tally.Actions) << Rule.Count;
      for (let rest = options; rest !== 0; rest &= rest - 1) open[firstOf(rest)] += sets[at];
      sets[at] = 0;
    }
  }
}
