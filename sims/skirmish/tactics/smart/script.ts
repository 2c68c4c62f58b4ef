import type { Purchase } from './purchase.ts';

/** All that a winner means to buy, in order. Of those built on one empty script, no two are alike. */
export class Script {
  /** Missing from the empty script. */
  readonly first: Purchase | undefined;
  /** How many of `first` are bought at once. */
  readonly times: number;
  readonly rest: Script;
  /** The scripts that are one purchase and then this one, as a chain. */
  private longer: Script | undefined = undefined;
  private sibling: Script | undefined = undefined;

  /** Without arguments, an empty one. */
  constructor(first?: Purchase, next?: Script) {
    const repeated = first?.isBare() && next?.first === first ? next : undefined;
    this.first = first;
    this.times = 1 + (repeated?.times ?? 0);
    this.rest = repeated?.rest ?? next ?? this;
  }

  /** A purchase, and then all this. */
  after(purchase: Purchase): Script {
    for (let known = this.longer; known !== undefined; known = known.sibling)
      if (known.first === purchase) return known;
    const script = new Script(purchase, this);
    script.sibling = this.longer;
    this.longer = script;
    return script;
  }
}
