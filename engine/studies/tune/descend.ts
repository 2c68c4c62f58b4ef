import { roundUp } from '../../duel/blocks.ts';
import type { Bench, Candidate } from './bench.ts';
import { stepsOf } from './dials.ts';
import { leaps, type Move, moved, nudges, shoves, trades } from './moves.ts';
import { sift } from './sift.ts';

/** The first pass gives a candidate about this many duels in all, and at most `perMatchup` in each. */
const ROUGH = { inAll: 64_000, perMatchup: 1024 };
/** The second pass plays this many times as many. */
const FINE = 8;
/** About how many versions of each matchup a walk plays finely. */
const VERSIONS = 8;
const MOST_TRIES = 8;
/** With no promise missed by more than this, a way out of a hollow is worth looking for. */
const NEAR = 0.03;
/** Matchups, with one set of values each, to keep between passes. */
const MOST_CELLS = 30_000;

interface Scored {
  readonly candidate: Candidate;
  readonly score: number;
}

const byMerit = (x: Scored, y: Scored): number => x.score - y.score || x.candidate.steps - y.candidate.steps;

/** Makes the best of these moves, then each other that is still about as good. Undefined if none helps. */
async function improve(
  bench: Bench,
  start: Candidate,
  moves: readonly Move[],
  duels: number,
): Promise<Candidate | undefined> {
  const scored = (candidate: Candidate): Scored => ({ candidate, score: bench.score(candidate) });
  await bench.play([start], duels);
  const first = scored(start);
  const settings = new Map(
    moves.map((move) => moved(start.setting, move)).map((next) => [next.join(), next]),
  );
  const rivals = await bench.enter(
    [...settings.values()].filter((next) => first.score > 0 || stepsOf(bench.dials, next) < start.steps),
  );
  await bench.play(rivals, duels);
  const [best, ...others] = rivals
    .map(scored)
    .filter((rival) => byMerit(rival, first) < 0)
    .sort(byMerit);
  if (!best) return undefined;

  let here = best;
  // Waiting for a later pass keeps a middling weapon from moving to suit an outlier that is about to be mended.
  const worthwhile = (first.score - best.score) / 4;
  for (const { candidate, score } of others) {
    if (first.score - score < worthwhile) break;
    const move = [...candidate.setting.entries()].filter(([at, notch]) => notch !== start.setting[at]);
    if (move.some(([at]) => here.candidate.setting[at] !== start.setting[at])) continue;
    const next = await bench.enter([moved(here.candidate.setting, move)]);
    await bench.play(next, duels);
    const [rival] = next.map(scored);
    if (rival && byMerit(rival, here) < 0 && here.score - rival.score >= worthwhile) here = rival;
  }
  bench.tidy([here.candidate], MOST_CELLS);
  return here.candidate;
}

/**
 * Takes the least bad step one way again and again, on new dials each time, until it is lower than where it began.
 * Half a roster may be one step out, and moving any one of them only makes the rest stand out more.
 */
async function climbOut(
  bench: Bench,
  start: Candidate,
  way: number,
  duels: number,
  room: number,
): Promise<Candidate | undefined> {
  const score = bench.score(start);
  if (score === 0 || bench.excesses(start).some((over) => over > NEAR)) return undefined;
  for (let here = start, left = room; ; ) {
    const moves = shoves(bench.dials, here.setting, way).filter((move) =>
      move.every(([at]) => here.setting[at] === start.setting[at]),
    );
    left -= moves.length;
    const rivals = await bench.enter(left < 0 ? [] : moves.map((move) => moved(here.setting, move)));
    await bench.play(rivals, duels);
    const [best] = rivals.map((candidate) => ({ candidate, score: bench.score(candidate) })).sort(byMerit);
    // Moving everyone the same way comes back to about the same place, which may be lower by luck.
    if (!best || best.score < 0.8 * score) return best?.candidate;
    here = best.candidate;
  }
}

async function settle(bench: Bench, start: Candidate, duels: number, room: number): Promise<Candidate> {
  const { dials } = bench;
  for (let here = start; ; ) {
    const next =
      (await improve(bench, here, nudges(dials, here.setting), duels)) ??
      (room > 0 ? await improve(bench, here, leaps(dials, here.setting, room), duels) : undefined) ??
      (await improve(bench, here, trades(dials, here.setting, room), duels));
    if (!next) return here;
    here = next;
  }
}

/**
 * For more settings than can all be tried: walks downhill, roughly and then finely. Once the promises are met it
 * gives back every step that it can. `room` is how many settings may be tried around one point.
 */
export async function descend(
  bench: Bench,
  origin: Candidate,
  room: number,
): Promise<{ best: Candidate; met: boolean }> {
  const rough = Math.min(ROUGH.perMatchup, roundUp(ROUGH.inAll / bench.scenario.matchups.length));
  const fine = Math.min(bench.cap, FINE * rough);
  bench.foresee(VERSIONS * fine + 2 * bench.cap);
  let best = await settle(bench, origin, Math.min(bench.cap, rough), room);
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    // Wide moves cost a roster many duels for little, once it is near.
    best = await settle(bench, best, fine, bench.score(best) > 0 && bench.dials.length > 6 ? 0 : room);
    if (bench.score(best) > 0) {
      const lower =
        (await climbOut(bench, best, -1, fine, room / 2)) ?? (await climbOut(bench, best, 1, fine, room / 2));
      if (!lower) break;
      best = lower;
    } else if ((await sift(bench, [best])).winner) return { best, met: true };
  }
  return { best, met: false };
}
