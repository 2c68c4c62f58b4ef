import { child, isMap, valueAt } from '../../../engine/scenario/places.ts';
import { halfWidth } from '../../../engine/statistics/estimate.ts';
import type { Build, BuildResult } from '../../../engine/studies/build.ts';
import { counted, formatCount, formatEstimate, formatRate, formatValue, listed } from '../../format.ts';
import type { Labeler } from '../../names.ts';
import { ifSampled } from '../basis.ts';
import { FAIR } from '../ranking/findings.ts';
import { tellTimeouts } from '../timeouts.ts';

/** Past this strength, the foes are too weak to tell good builds apart. */
const CRUSHING = 0.95;

/** A path without the fighter's own part. */
export function statOf({ fighter }: BuildResult, path: string): string {
  const own = `fighters.${fighter}.`;
  return path.startsWith(own) ? path.slice(own.length) : path;
}

export function spellBuild(result: BuildResult, { changes }: Pick<Build, 'changes'>): string {
  const parts = changes.flatMap(({ path, to }) =>
    to === null ? [] : to === true ? statOf(result, path) : `${statOf(result, path)} ${formatValue(to)}`,
  );
  return parts.join(', ') || 'no change';
}

function spellCosts({ budgets }: BuildResult, costs: readonly number[]): string {
  return listed(
    costs.map((cost, at) =>
      budgets[at].unit === 'points' ? counted(cost, 'point') : `${formatCount(cost)} in money`,
    ),
  );
}

/** Whether the best build beats each rival by a margin that a player would notice. */
export const isDominant = ({ rivals }: BuildResult): boolean =>
  rivals.length > 0 && rivals.every(({ score }) => score.low > 0.5 + FAIR);

function tellRivals(result: BuildResult): string {
  const {
    rivals,
    beats_all,
    builds: [best, second],
  } = result;
  if (rivals.length === 0) return 'No other build within the budget really differs from it.';
  const [closest] = rivals.toSorted((x, y) => x.score.value - y.score.value);
  const score = `${formatEstimate(closest.score, 'rate')} against the build with ${spellBuild(result, closest)}`;
  const others =
    rivals.length > 1
      ? `each of the ${rivals.length} next best that really differ`
      : 'the only build that really differs';
  const isTied =
    second &&
    best.strength.value - second.strength.value <=
      Math.hypot(halfWidth(best.strength), halfWidth(second.strength));
  const tie = isTied ? ' Against the foes, the second build is too close to call.' : '';
  if (isDominant(result))
    return `One build beats all others, which is a hole in the game: a player has no reason to take another. Face to face it beats ${others}, and at the closest it scores ${score}.${tie}`;
  if (beats_all) return `It beats ${others}, but not always by much: it scores ${score}.${tie}`;
  return `No build is shown to beat all others: face to face, the best scores ${score}.${tie}`;
}

/** Gear that the best build takes, and that has no price though others of its kind do. */
function unpricedGear({ builds: [best], scenario }: BuildResult): string[] {
  const catalogs = Object.values(scenario)
    .filter(isMap)
    .filter((entries) => Object.values(entries).some((entry) => child(entry, 'cost')));
  return best.changes
    .map(({ to }) => String(to))
    .filter((name) =>
      catalogs.some(
        (entries) => isMap(child(entries, name)) && valueAt(entries, [name, 'cost']) === undefined,
      ),
    );
}

export function buildFindings(result: BuildResult, label: Labeler): string[] {
  const {
    builds: [best],
    budgets,
    present,
    options,
    foes,
    exhaustive,
    tried,
  } = result;
  const against = foes.length > 3 ? counted(foes.length, 'foe') : listed(foes.map(label));
  const stats = (pick: (option: BuildResult['options'][number]) => boolean): string[] =>
    options.filter(pick).map(({ path }) => statOf(result, path));
  const [free, capped] = [stats(({ free }) => free), stats(({ at_limit, free }) => at_limit && !free)];
  const unpriced = budgets.some(({ unit }) => unit === 'money') ? unpricedGear(result) : [];
  const isOver = present.costs.some((cost, at) => cost > budgets[at].limit);
  const beaten = foes.filter((_, at) => best.scores[at].high < 0.5).map(label);
  return [
    `The best build ${exhaustive ? '' : 'found '}for ${spellCosts(
      result,
      budgets.map(({ limit }) => limit),
    )} ${best.changes.length > 0 ? `has ${spellBuild(result, best)}` : `is ${label(result.fighter)} as it is written`}. It costs ${spellCosts(result, best.costs)}, and scores ${formatEstimate(best.strength, 'rate')} against ${against}${ifSampled(result, ', on fresh dice')}.`,
    tellRivals(result),
    `As it is written, ${label(result.fighter)} costs ${spellCosts(result, present.costs)}${isOver ? ', which is over the budget,' : ''} and scores ${formatEstimate(present.strength, 'rate')}.`,
    foes.length > 1 && beaten.length > 0 && `The best build still loses to ${listed(beaten)}.`,
    best.strength.low > CRUSHING &&
      `At over ${formatRate(CRUSHING, 0)}, these foes hardly tell good builds apart. Name stronger ones with --against.`,
    unpriced.length > 0 && `Counted as free, because no "cost" is given: ${listed(unpriced)}.`,
    capped.length > 0 &&
      `It takes all that the range allows of ${listed(capped)}, so a wider range may hold a better build.`,
    free.length > 0 &&
      `The budget does not pay for ${listed(free)}, so the search took what was best of ${free.length > 1 ? 'them' : 'it'}. --step-cost prices a stat, and "cost" prices gear${budgets.some(({ unit }) => unit === 'money') ? '' : ' under a second budget, such as --budget money=500'}.`,
    exhaustive
      ? `${tried > 1 ? `All ${formatCount(tried)} builds within the budget were` : 'The one build within the budget was'} played.`
      : `The search played ${counted(tried, 'build')}, those that a model of the results thought most promising, so a better one may exist. More --tries make that less likely.`,
    ...tellTimeouts(result, result.matchups),
  ].filter((finding) => typeof finding === 'string');
}
