import type { Fighter } from '../../fighter.ts';
import type { Kit } from '../../kit.ts';
import { Save } from '../../setup.ts';
import { Blows } from './blows.ts';
import type { Outlook } from './forecast.ts';
import { Planner } from './planner.ts';
import { Plight, Turn } from './position.ts';

/** Health is told apart in at most this many steps. */
const LEVELS = 24;

/** `Math.min` would be a branch. */
function lesser(one: number, other: number): number {
  const excess = (one - other) | 0;
  return (other + (excess & (excess >> 31))) | 0;
}

/** A planner's answers, kept. A page is worked out when first needed, and depends on nothing but its key. */
export class Playbook {
  readonly outlook: Outlook;
  private readonly planner: Planner;
  private readonly budgets: number;
  private readonly gaps: number;
  /** All ones if Armor Points are a pool, and otherwise 0. */
  private readonly pool: number;
  /** Health to a level. */
  private readonly grain: number;
  /** Where each page starts in `plans`, or 0 before it is worked out. */
  private readonly starts: Int32Array;
  private plans = new Uint16Array(1024);
  private filled = 1;

  constructor(outlook: Outlook, kit: Kit, binds: number) {
    const { foe, pool, grid } = outlook;
    const blows = new Blows(kit, foe, pool, grid.budgets - 1);
    this.outlook = outlook;
    this.planner = new Planner(kit, blows, grid, binds | outlook.binds);
    this.planner.expect(outlook.prospects);
    this.budgets = grid.budgets;
    this.gaps = grid.gaps;
    this.pool = pool ? -1 : 0;
    this.grain = Math.ceil(blows.fullHealth / LEVELS);
    this.starts = new Int32Array(
      (Math.ceil(blows.fullHealth / this.grain) + 1) * 4 * Turn.Count * Plight.Count,
    );
  }

  /** The next purchase, as a `Plan`. */
  planFor(winner: Fighter, loser: Fighter, turn: Turn, points: number): number {
    const { pool, grain, budgets } = this;
    const { armorPoints } = loser;
    const health = (loser.wounds + (armorPoints & pool)) | 0;
    const level = grain === 1 ? health : ((health + grain - 1) / grain) | 0;
    const guards = ((loser.shieldSave - Save.None) >>> 31) | (((0 - armorPoints) >> 31) & ~pool & 2);
    const plight =
      loser.prone |
      (loser.kit === loser.profile.fullKit ? 0 : Plight.Disarmed) |
      (winner.opposite === loser.id ? 0 : Plight.Flanked);
    const page =
      (Math.imul((Math.imul((level << 2) | guards, Turn.Count) + turn) | 0, Plight.Count) + plight) | 0;
    const start = this.starts[page] || this.workOut(page, level, guards, turn, plight);
    const gap = lesser(winner.yards[loser.id], this.gaps - 1);
    return this.plans[(start + Math.imul(gap, budgets) + lesser(points, budgets - 1)) | 0];
  }

  private workOut(page: number, level: number, guards: number, turn: Turn, plight: number): number {
    const { planner, filled } = this;
    planner.solve(
      turn,
      plight,
      { health: level * this.grain, shield: (guards & 1) !== 0, reduced: guards > 1 },
      true,
    );
    this.filled += planner.plans.length;
    if (this.filled > this.plans.length) {
      const plans = new Uint16Array(2 * this.filled);
      plans.set(this.plans);
      this.plans = plans;
    }
    this.plans.set(planner.plans, filled);
    this.starts[page] = filled;
    return filled;
  }
}

const shelves = new WeakMap<Outlook, Map<number, Playbook>>();

/** The playbook for the weapons now in hand, under a set of `Bind`. Copies of a fighter share it. */
export function playbookFor(outlook: Outlook, kit: Kit, binds: number): Playbook {
  const shelf = shelves.get(outlook) ?? new Map<number, Playbook>();
  const key = binds * 4 + kit.held;
  let playbook = shelf.get(key);
  if (!playbook) {
    playbook = new Playbook(outlook, kit, binds);
    shelves.set(outlook, shelf.set(key, playbook));
  }
  return playbook;
}
