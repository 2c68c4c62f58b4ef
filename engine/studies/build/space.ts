// The builds that the options allow, what each costs, and ways to find those within the budget.
import { shuffle, sum } from 'simple-statistics';
import type { Random } from '../../dice/distribution.ts';
import type { Named } from '../../duel/types.ts';
import { InputError } from '../../errors.ts';
import type { Draft } from '../../scenario/draft.ts';
import { applyEdits, type Edit } from '../../scenario/edit.ts';
import type { Data } from '../../scenario/places.ts';
import { resolve } from '../../scenario/resolve.ts';
import { tryEdits } from '../vary.ts';
import { editsOf, fighterIn } from './assemble.ts';
import { type Budget, budgetsOf, type Totals, totalsOf } from './budget.ts';
import type { BuildOption } from './options.ts';

/** Attempts per option to bring a random build within the budget. */
const REPAIRS = 12;
/** Trades of one option against another that are tried around one build. */
const MOST_TRADES = 80;

/** An index into each option's choices. */
export type Setting = readonly number[];

export interface Candidate {
  readonly setting: Setting;
  readonly edits: readonly Edit[];
  readonly fighter: Named<Data>;
  readonly totals: Totals;
  /** What `--step-cost` adds to the first budget's total. */
  readonly extra: number;
}

export class BuildSpace {
  readonly options: readonly BuildOption[];
  readonly budgets: readonly Budget[];
  /** The fighter as it is written. */
  readonly present: Pick<Candidate, 'fighter' | 'totals' | 'extra'>;
  private readonly draft: Draft;
  private readonly name: string;
  private readonly bySetting = new Map<string, Candidate | undefined>();
  /** Different choices may give the same fighter, as every shield does with a two-handed weapon. */
  private readonly byFighter = new Map<string, Candidate>();
  /** For each option, the choice nearest to the fighter as it is written. */
  private readonly home: Setting;

  constructor(
    draft: Draft,
    name: string,
    options: readonly BuildOption[],
    budgets: readonly (string | number)[],
  ) {
    [this.draft, this.name, this.options] = [draft, name, options];
    const scenario = resolve(draft);
    this.present = {
      fighter: fighterIn(draft, name),
      totals: totalsOf(draft.ruleset, scenario, name, scenario),
      extra: 0,
    };
    this.home = options.map(({ choices }) => {
      const gaps = choices.map(({ steps }) => Math.abs(steps));
      return gaps.indexOf(Math.min(...gaps));
    });
    const samples = options.flatMap(({ choices, isOrdered }, option) => {
      const tried = isOrdered ? [0, choices.length - 1] : [...choices.keys()];
      const found = tried.map((choice) => this.at(this.home.with(option, choice)));
      // A misspelt name would otherwise be silently skipped.
      for (const [at, choice] of isOrdered ? [] : tried.entries())
        if (!found[at]) this.checkAlone(choices[choice].edit);
      return found.flatMap((one) => one?.totals ?? []);
    });
    this.budgets = budgetsOf(
      budgets,
      samples.length > 0 ? samples : [this.present.totals],
      options.some(({ stepCost }) => stepCost !== 0),
    );
  }

  get size(): number {
    return this.options.reduce((count, { choices }) => count * choices.length, 1);
  }

  /** Undefined if the ruleset refuses it. */
  at(setting: Setting): Candidate | undefined {
    const key = setting.join();
    if (!this.bySetting.has(key)) this.bySetting.set(key, this.assemble(setting));
    return this.bySetting.get(key);
  }

  /** One for each budget. */
  costsOf({ totals, extra }: Pick<Candidate, 'totals' | 'extra'>): number[] {
    return this.budgets.map(({ unit }, at) =>
      Number(((totals[unit] ?? 0) + (at === 0 ? extra : 0)).toPrecision(12)),
    );
  }

  /** How far it is over its budgets, as a share of each. */
  excessOf(candidate: Candidate | undefined): number {
    if (!candidate) return Number.POSITIVE_INFINITY;
    return sum(
      this.costsOf(candidate).map(
        (cost, at) => Math.max(0, cost - this.budgets[at].limit) / (Math.abs(this.budgets[at].limit) || 1),
      ),
    );
  }

  *settings(): Generator<Setting> {
    for (let index = 0; index < this.size; index++) {
      let rest = index;
      yield this.options.map(({ choices: { length } }) => {
        const choice = rest % length;
        rest = (rest - choice) / length;
        return choice;
      });
    }
  }

  /** Every build within the budget that has been found so far. */
  affordable(): Candidate[] {
    return [...this.byFighter.values()].filter((candidate) => this.excessOf(candidate) === 0);
  }

  /** Adds a random build, cut down to the budget and then filled up to it. */
  explore(random: Random): void {
    const pick = (count: number): number => Math.floor(random() * count);
    let setting: Setting = this.options.map(({ choices }) => pick(choices.length));
    for (let tries = REPAIRS * setting.length; tries > 0 && this.excessAt(setting) > 0; tries--) {
      const option = pick(setting.length);
      const moved = setting.with(option, pick(this.options[option].choices.length));
      if (!this.at(setting) || this.excessAt(moved) < this.excessAt(setting)) setting = moved;
    }
    for (const option of shuffle([...setting.keys()], random)) setting = this.spend(setting, option);
  }

  /** Adds the builds that are one change from this one, with another option adjusted to use the budget. */
  exploreAround({ setting }: Candidate, random: Random): void {
    const moves = this.options.flatMap(({ isOrdered, choices }, option) =>
      [...choices.keys()]
        .filter((choice) =>
          isOrdered ? Math.abs(choice - setting[option]) === 1 : choice !== setting[option],
        )
        .map((choice) => ({ option, moved: setting.with(option, choice) })),
    );
    const trades = moves.flatMap(({ option, moved }) =>
      [...moved.keys()].filter((other) => other !== option).map((other) => ({ moved, other })),
    );
    for (const { moved } of moves) this.at(moved);
    for (const { moved, other } of shuffle(trades, random).slice(0, MOST_TRADES)) this.spend(moved, other);
  }

  /** Throws the reason why no build is within the budget. */
  refuse(): never {
    const [cheapest] = [...this.byFighter.values()].sort((x, y) => this.excessOf(x) - this.excessOf(y));
    // If there is no legal build at all, the scenario's own checks give the best error.
    if (!cheapest) resolve(applyEdits(this.draft, editsOf(this.draft, this.name, this.options, this.home)));
    const costs = cheapest && this.costsOf(cheapest).map((cost, at) => `${cost} in ${this.budgets[at].unit}`);
    throw new InputError({
      place: '--budget',
      message: `no build is within the budget${costs ? `: the cheapest found costs ${costs.join(' and ')}` : ''}`,
      fix: 'A budget is for the whole fighter. Raise it, or let --vary go lower.',
    });
  }

  private excessAt(setting: Setting): number {
    return this.excessOf(this.at(setting));
  }

  /** The setting with one option raised as far as the budget and its range allow. */
  private spend(start: Setting, option: number): Setting {
    const { isOrdered, choices, stepCost } = this.options[option];
    if (!isOrdered) return start;
    const up = stepCost < 0 ? -1 : 1;
    const moved = (setting: Setting, by: number): Setting | undefined =>
      choices[setting[option] + by] && setting.with(option, setting[option] + by);
    let setting = start;
    for (let next = moved(setting, -up); next && this.excessAt(setting) > 0; next = moved(setting, -up)) {
      if (this.excessAt(next) > this.excessAt(setting)) break;
      setting = next;
    }
    for (let next = moved(setting, up); next && this.excessAt(next) === 0; next = moved(setting, up))
      setting = next;
    return setting;
  }

  /** Throws if the value is invalid by itself, regardless of the fighter's other values. */
  private checkAlone(edit: Edit): void {
    resolve(
      applyEdits(
        {
          ...this.draft,
          ruleset: Object.create(this.draft.ruleset, { check: { value: undefined } }),
          lineage: {},
        },
        [edit],
      ),
    );
  }

  private assemble(setting: Setting): Candidate | undefined {
    const { draft, name, options } = this;
    const edits = editsOf(draft, name, options, setting);
    const edited = tryEdits(draft, edits);
    if (!edited) return undefined;
    const fighter = fighterIn(edited, name);
    const totals = totalsOf(draft.ruleset, resolve(edited), name, resolve(draft));
    const extra = sum(options.map(({ choices, stepCost }, at) => stepCost * choices[setting[at]].steps));
    const key = JSON.stringify([fighter, totals, extra]);
    if (!this.byFighter.has(key)) this.byFighter.set(key, { setting, edits, fighter, totals, extra });
    return this.byFighter.get(key);
  }
}
