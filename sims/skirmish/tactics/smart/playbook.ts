import type { Fighter } from '../../fighter.ts';
import { type Kit, Price } from '../../kit.ts';
import { Rule } from '../../options.ts';
import type { Profile } from '../../profile.ts';
import { Cleft } from '../../rules/combat-rules.ts';
import { Save } from '../../setup.ts';
import { Gauge } from '../gauge.ts';
import type { Mark } from './blows.ts';
import type { Outlook } from './outlook.ts';
import { type Page, type Planner, WORTHWHILE } from './planner.ts';
import { Plight, Turn } from './position.ts';
import { Purchase } from './purchase.ts';
import { Script } from './script.ts';

/** Health is told apart in about this many steps. */
const LEVELS = 8;
/** Points beyond these are planned for when these are spent. */
export const MOST_POINTS = 256;

/** All that a page depends on but the loser's health, packed into a number. The low bits are its plight. */
enum Heading {
  Plight = 7,
  Shield = 8,
  /** Armor Points that are a reduction. */
  Reduction = 16,
  TurnShift = 5,
}

interface Chapter {
  readonly mark: Mark;
  readonly page: Page;
  /** By points and gap. */
  readonly scripts: (Script | undefined)[];
}

export function gaugeFor(foe: Profile, pool: boolean): Gauge {
  return new Gauge(foe, pool, LEVELS);
}

export function plightOf(fighter: Fighter): number {
  return fighter.prone | (fighter.kit === fighter.profile.fullKit ? 0 : Plight.Disarmed);
}

/** A planner's answers, as scripts. Each is worked out when first needed, and depends on nothing but its key. */
export class Playbook {
  readonly gauge: Gauge;
  private readonly outlook: Outlook;
  private readonly planner: Planner;
  private readonly gaps: number;
  private readonly cleaves: readonly Purchase[];
  private readonly nothing = new Script();
  /** By heading and level. */
  private readonly chapters: ((Chapter | undefined)[] | undefined)[] = new Array(
    Turn.Count << Heading.TurnShift,
  ).fill(undefined);

  /** `binds` is a set of `Bind`. */
  constructor(outlook: Outlook, planner: Planner, kit: Kit, binds: number) {
    this.outlook = outlook;
    this.planner = planner;
    this.gauge = gaugeFor(outlook.foe, outlook.pool);
    this.gaps = outlook.grid.gaps;
    this.cleaves = kit.weapons
      .flatMap((_, hand) =>
        [Cleft.Shield, Cleft.Armor].map((what) => new Purchase(kit, binds, Rule.Cleave, hand, what)),
      )
      .filter(({ cost }) => cost < Price.Never);
  }

  headingFor(winner: Fighter, loser: Fighter, turn: Turn): number {
    return (
      plightOf(loser) |
      (winner.opposite === loser.id ? 0 : Plight.Flanked) |
      (loser.shieldSave === Save.None ? 0 : Heading.Shield) |
      (this.outlook.pool === false && loser.armorPoints > 0 ? Heading.Reduction : 0) |
      (turn << Heading.TurnShift)
    );
  }

  script(heading: number, level: number, yards: number, won: number): Script {
    this.chapters[heading] ??= new Array(this.gauge.levels).fill(undefined);
    const chapters = this.chapters[heading];
    chapters[level] ??= this.workOut(heading, level);
    const { scripts, page } = chapters[level];
    const gap = Math.min(yards, this.gaps - 1);
    const points = Math.min(won, MOST_POINTS);
    const at = points * this.gaps + gap;
    while (scripts.length <= at) scripts.push(undefined);
    scripts[at] ??=
      this.withCleave(chapters[level], heading, level, gap, points) ?? this.read(page, heading, gap, points);
    return scripts[at];
  }

  private workOut(heading: number, level: number): Chapter {
    const health = this.gauge.healthAt(level);
    const mark = {
      health,
      shield: (heading & Heading.Shield) !== 0,
      reduced: (heading & Heading.Reduction) !== 0,
    };
    const page = this.planner.solve(heading >> Heading.TurnShift, heading & Heading.Plight, mark);
    return { mark, page, scripts: new Array(page.plans.length).fill(undefined) };
  }

  /** The script that begins with a Cleave, and the Steps to it, if one is worth its points. */
  private withCleave(
    { mark, page }: Chapter,
    heading: number,
    level: number,
    gap: number,
    points: number,
  ): Script | undefined {
    const { outlook, planner, gauge } = this;
    const budgets = outlook.grid.budgets;
    const budget = Math.min(points, budgets - 1);
    const stepCost = planner.stepIn?.cost ?? Price.Never;
    let best: Purchase | undefined;
    let most = page.values[gap * budgets + budget];
    for (const cleave of this.cleaves) {
      const steps = Math.max(0, gap - cleave.reach);
      const left = budget - cleave.cost - steps * stepCost;
      const gain = left < 0 ? 0 : planner.blows.cleaving(mark, cleave.choice === Cleft.Armor);
      if (gain <= WORTHWHILE || gain + page.values[(gap - steps) * budgets + left] <= most) continue;
      best = cleave;
      most = gain + page.values[(gap - steps) * budgets + left];
    }
    if (best === undefined) return undefined;
    const steps = Math.max(0, gap - best.reach);
    const left = points - best.cost - steps * stepCost;
    const rest =
      best.choice === Cleft.Shield
        ? this.script(heading & ~Heading.Shield, level, gap - steps, left)
        : this.script(
            heading & ~Heading.Reduction,
            Math.min(level, gauge.levelOf(outlook.foe.wounds)),
            gap - steps,
            left,
          );
    let script = rest.after(best);
    for (let step = 0; step < steps; step++) script = script.after(planner.stepIn as Purchase);
    return script;
  }

  /** Follows a page from one purchase to the next. */
  private read(page: Page, heading: number, gap: number, points: number): Script {
    const budgets = this.outlook.grid.budgets;
    const purchase = page.plans[gap * budgets + Math.min(points, budgets - 1)];
    if (purchase === undefined) return this.nothing;
    const { plight, yards, cost } = purchase;
    const after = heading | plight;
    const next =
      plight === 0 ? page : this.planner.ending(after >> Heading.TurnShift, after & Heading.Plight);
    return this.read(next, after, gap + yards, points - cost).after(purchase);
  }
}
