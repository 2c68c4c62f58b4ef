import type { OptionUse } from '../../results/matchup.ts';
import type { Estimate } from '../../statistics/estimate.ts';
import { NO_CHANGE, type Score, strengthChange } from '../../statistics/strength.ts';

/** In win rate: less than `slight` is worth nothing to a player, and `decisive` or more decides fights. */
export const THRESHOLDS = { slight: 0.01, decisive: 0.05 } as const;

/** One option, banned for one fighter in one matchup. */
export interface Ban extends OptionUse {
  readonly name: string;
  readonly option: string;
  readonly opponent: string;
  /** The fighter leaves every decision to `best`. */
  readonly playsBest: boolean;
  /** The wins that the ban cost. `NO_CHANGE` if it changed no duel, and undefined if it was refused. */
  readonly loss: Score | undefined;
}

export type Verdict =
  | 'decisive'
  | 'useful'
  /** Slight on average, but not in every matchup. */
  | 'situational'
  /** Used, and slight in every matchup. */
  | 'worthless'
  /** Never chosen, and its ban changed no duel. */
  | 'unused'
  /** The fighter does better without it, because its tactic misuses it. */
  | 'harmful'
  /** The fighter wins more without it, but only because the ban changes its other decisions. */
  | 'side_effect'
  | 'unresolved'
  /** The ruleset does not let it be banned. */
  | 'required';

export interface RuleWorth extends OptionUse {
  /** The fighter's. */
  readonly name: string;
  readonly option: string;
  /** The duels that `open` and `used` were counted in. A solved matchup counts as one. */
  readonly duels: number;
  /** The win rate with the option less that without, as a mean over the fighter's matchups. */
  readonly worth: Estimate | null;
  readonly verdict: Verdict;
  /** With several matchups: where it is worth the most. */
  readonly most?: { readonly opponent: string; readonly worth: Estimate };
}

/** The mean over `matchups`, of which those without a loss here count as 0. */
function meanLoss(losses: readonly Score[], matchups: number, risk?: number): Estimate {
  const meetings = Array.from({ length: matchups }, (_, matchup) => ({
    matchup,
    side: 0 as const,
    foe: '',
    weight: 1,
  }));
  return strengthChange(meetings, (at) => losses[at] ?? NO_CHANGE, risk);
}

interface Use {
  readonly perDuel: number;
  readonly playsBest: boolean;
}

function judge(losses: readonly Score[], matchups: number, use: Use, risk: number): Verdict {
  const { slight, decisive } = THRESHOLDS;
  if (use.perDuel === 0 && losses.every((loss) => loss === NO_CHANGE)) return 'unused';
  const { value, low, high } = meanLoss(losses, matchups, risk);
  const each = losses.map((loss) => meanLoss([loss], 1, risk));
  if (low >= decisive) return 'decisive';
  if (high < slight && each.some((one) => one.low >= slight)) return 'situational';
  if (low > -slight && each.every((one) => one.high < slight)) return 'worthless';
  // An option counts as misused only if it is used often enough to explain the loss, since one use loses at most
  // one duel. `best` never misuses an option.
  if (high < 0) return use.playsBest || use.perDuel < -value ? 'side_effect' : 'harmful';
  return low > 0 ? 'useful' : 'unresolved';
}

/**
 * Combines each fighter's bans of each option into a verdict. `risk` is split evenly among all the intervals
 * that are tested.
 */
export function appraise(
  groups: readonly (readonly Ban[])[],
  met: ReadonlyMap<string, { readonly matchups: number; readonly duels: number }>,
  risk: number,
): RuleWorth[] {
  const playedIn = (bans: readonly Ban[]): number =>
    bans.filter(({ loss }) => loss && loss !== NO_CHANGE).length;
  const looks = groups.reduce((sum, bans) => {
    const played = playedIn(bans);
    return sum + played + (played > 0 && met.get(bans[0].name)?.matchups !== 1 ? 1 : 0);
  }, 0);
  const order = new Map([...met.keys()].map((name, at) => [name, at]));
  const rules = groups.map((bans): RuleWorth => {
    const { name, option, playsBest } = bans[0];
    const { matchups = 1, duels = 0 } = met.get(name) ?? {};
    const [open, used] = (['open', 'used'] as const).map((key) =>
      bans.reduce((sum, ban) => sum + ban[key], 0),
    );
    const counts = { name, option, open, used, duels };
    const losses = bans.flatMap(({ loss }) => loss ?? []);
    if (losses.length < bans.length) return { ...counts, worth: null, verdict: 'required' };
    const best = losses.reduce((top, { value }, at) => (value > losses[top].value ? at : top), 0);
    return {
      ...counts,
      worth: meanLoss(losses, matchups),
      verdict: judge(losses, matchups, { perDuel: used / duels, playsBest }, risk / Math.max(1, looks)),
      ...(matchups > 1 &&
        losses[best].value > 0 && {
          most: { opponent: bans[best].opponent, worth: meanLoss([losses[best]], 1) },
        }),
    };
  });
  const rank = ({ worth }: RuleWorth): number => worth?.value ?? -2;
  return rules.sort((x, y) => (order.get(x.name) ?? 0) - (order.get(y.name) ?? 0) || rank(y) - rank(x));
}
