import { roundUp } from '../../duel/blocks.ts';
import type { Candidate, Evaluator } from './evaluator.ts';
import {
  cleanUpMoves,
  groupSteps,
  groupsOf,
  jumps,
  type Move,
  moved,
  pairSteps,
  singleSteps,
} from './moves.ts';
import { stepsOf } from './parameters.ts';
import { race } from './race.ts';

/** The first pass gives a candidate about this many duels in all, and at most `perMatchup` in each. */
const ROUGH = { inAll: 64_000, perMatchup: 1024 };
/** The second pass plays this many times as many. */
const FINE = 8;
/** About how many versions of each matchup the fine pass plays, for the progress bar. */
const VERSIONS = 4;
/** With more weapons or fighters to change than this, each move is costly, so coarser moves are tried first. */
const FEW_GROUPS = 6;
const MOST_TRIES = 8;
/** If no promise is missed by more than this, it is worth trying to escape a local minimum. */
const NEAR = 0.03;
/** The most matchups, each with one set of values, to keep cached between passes. */
const MOST_CELLS = 30_000;

interface Pass {
  /** `rough` is the duels per matchup for every move. Moves that may be an improvement then get `duels`. */
  readonly rough: number;
  readonly duels: number;
}

interface Scored {
  readonly candidate: Candidate;
  readonly score: number;
}

const byMerit = (x: Scored, y: Scored): number => x.score - y.score || x.candidate.steps - y.candidate.steps;

const isNear = (evaluator: Evaluator, candidate: Candidate): boolean =>
  evaluator.excesses(candidate).every((over) => over <= NEAR);

/**
 * Makes the best of these moves, and then each other move that still helps nearly as much. Undefined if none
 * helps.
 */
async function improve(
  evaluator: Evaluator,
  start: Candidate,
  moves: readonly Move[],
  { rough, duels }: Pass,
): Promise<Candidate | undefined> {
  const scored = (candidate: Candidate): Scored => ({ candidate, score: evaluator.score(candidate) });
  await evaluator.play([start], duels);
  const first = scored(start);
  const settings = new Map(
    moves.map((move) => moved(start.setting, move)).map((next) => [next.join(), next]),
  );
  const entered = await evaluator.candidatesFor(
    [...settings.values()].filter(
      (next) => first.score > 0 || stepsOf(evaluator.parameters, next) < start.steps,
    ),
  );
  await evaluator.play(entered, rough);
  const rivals = entered.filter((rival) => evaluator.optimisticScore(rival, start) <= first.score);
  await evaluator.play(rivals, duels);
  const [best, ...others] = rivals
    .map(scored)
    .filter((rival) => byMerit(rival, first) < 0)
    .sort(byMerit);
  if (!best) return undefined;

  let here = best;
  // Smaller gains are left to a later pass. Otherwise an average weapon would be changed to suit an outlier that is
  // about to be fixed.
  const worthwhile = (first.score - best.score) / 4;
  for (const { candidate, score } of others) {
    if (first.score - score < worthwhile) break;
    const move = [...candidate.setting.entries()].filter(([at, choice]) => choice !== start.setting[at]);
    if (move.some(([at]) => here.candidate.setting[at] !== start.setting[at])) continue;
    const next = await evaluator.candidatesFor([moved(here.candidate.setting, move)]);
    await evaluator.play(next, duels);
    const [rival] = next.map(scored);
    if (rival && byMerit(rival, here) < 0 && here.score - rival.score >= worthwhile) here = rival;
  }
  evaluator.tidy([here.candidate], MOST_CELLS);
  return here.candidate;
}

/**
 * Repeatedly takes the least bad step in one direction, each time on new parameters, until the score is better
 * than at the start. Half a roster may be one step too strong, and then moving any single weapon makes the score
 * worse.
 */
async function escapeLocalMinimum(
  evaluator: Evaluator,
  start: Candidate,
  way: number,
  duels: number,
  room: number,
): Promise<Candidate | undefined> {
  const score = evaluator.score(start);
  if (score === 0 || !isNear(evaluator, start)) return undefined;
  for (let here = start, left = room; ; ) {
    const moves = groupSteps(evaluator.parameters, here.setting, way).filter((move) =>
      move.every(([at]) => here.setting[at] === start.setting[at]),
    );
    left -= moves.length;
    const rivals = await evaluator.candidatesFor(
      left < 0 ? [] : moves.map((move) => moved(here.setting, move)),
    );
    await evaluator.play(rivals, duels);
    const [best] = rivals
      .map((candidate) => ({ candidate, score: evaluator.score(candidate) }))
      .sort(byMerit);
    // It must be clearly better. Moving everyone the same way gives about the starting score, which may be lower by
    // luck.
    if (!best || best.score < 0.8 * score) return best?.candidate;
    here = best.candidate;
  }
}

/** The kinds of move to try from a candidate, in order. A kind is tried only if the earlier kinds do not help. */
function* movesFrom(evaluator: Evaluator, here: Candidate, room: number): Generator<Move[]> {
  const { parameters } = evaluator;
  const { setting } = here;
  if (groupsOf(parameters).length > FEW_GROUPS) {
    yield [-1, 1].flatMap((way) => groupSteps(parameters, setting, way));
    yield cleanUpMoves(parameters, setting);
    if (!isNear(evaluator, here)) return;
    yield singleSteps(parameters, setting);
    if (evaluator.score(here) > 0) return;
  } else yield singleSteps(parameters, setting);
  yield jumps(parameters, setting, room);
  yield pairSteps(parameters, setting, room);
}

async function settle(evaluator: Evaluator, start: Candidate, pass: Pass, room: number): Promise<Candidate> {
  for (const moves of movesFrom(evaluator, start, room)) {
    const next = await improve(evaluator, start, moves, pass);
    if (next) return settle(evaluator, next, pass, room);
  }
  return start;
}

/**
 * A local search, for when there are too many settings to try them all. It improves the score first on few duels
 * and then on more. Once the promises are met, it undoes every step that it can. `room` is the most settings to
 * try around one candidate.
 */
export async function descend(
  evaluator: Evaluator,
  origin: Candidate,
  room: number,
): Promise<{ best: Candidate; met: boolean }> {
  const rough = Math.min(
    evaluator.cap,
    ROUGH.perMatchup,
    roundUp(ROUGH.inAll / evaluator.scenario.matchups.length),
  );
  const fine = Math.min(evaluator.cap, FINE * rough);
  evaluator.expectDuels(VERSIONS * fine + 2 * evaluator.cap);
  let best = await settle(evaluator, origin, { rough, duels: rough }, room);
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    best = await settle(evaluator, best, { rough, duels: fine }, room);
    if (evaluator.score(best) > 0) {
      const lower =
        (await escapeLocalMinimum(evaluator, best, -1, fine, room / 2)) ??
        (await escapeLocalMinimum(evaluator, best, 1, fine, room / 2));
      if (!lower) break;
      best = lower;
    } else if ((await race(evaluator, [best])).winner) return { best, met: true };
  }
  return { best, met: false };
}
