import { positionInBand, type Question } from '../promises.ts';
import { type Bench, type Candidate, excess, leastExcess } from './bench.ts';

const FIRST_LOOK = 256;
/** The chance that a candidate which meets every promise is dropped early. */
const FALSE_DROP = 0.001;
/** Duels to spend on one look for the nearest candidate. */
const NEAREST_PER_LOOK = 1_000_000;

/** The counts at which candidates are looked at: doubling, up to the cap. */
function looksOf({ cap, scenario }: Bench): number[] {
  if (scenario.exact) return [cap];
  const looks: number[] = [];
  for (let duels = FIRST_LOOK; duels < cap; duels *= 2) looks.push(duels);
  return [...looks, cap];
}

const riskOf = (bench: Bench): number => FALSE_DROP / (bench.questions.length * looksOf(bench).length);

export interface Sifted {
  readonly winner: Candidate | undefined;
  /** Those too near the edge of a band to be confirmed or ruled out. */
  readonly close: Candidate[];
}

/** Finds a candidate that meets every promise on the search's dice, and is then confirmed on fresh ones. The safest comes first. */
export async function sift(bench: Bench, candidates: readonly Candidate[]): Promise<Sifted> {
  const risk = riskOf(bench);
  const close: Candidate[] = [];
  const doubts = new Map<Candidate, readonly Question[]>(candidates.map((one) => [one, bench.questions]));
  const review = (): void => {
    for (const [candidate, questions] of doubts) {
      const open: Question[] = [];
      const isLost = questions.some((question) => {
        const where = positionInBand(
          bench.read(candidate, question, risk),
          bench.slack(candidate, question).sure,
        );
        if (where === 'unsettled') open.push(question);
        return where === 'below' || where === 'above' || bench.valueExcess(candidate, question, 'fresh') > 0;
      });
      if (isLost) doubts.delete(candidate);
      else doubts.set(candidate, open);
    }
  };
  const worst = (candidate: Candidate): number => bench.excesses(candidate).reduce((x, y) => Math.max(x, y));

  // Duels played for other candidates may settle these before any is played.
  review();
  for (const duels of looksOf(bench)) {
    await bench.play([...doubts.keys()], duels, (candidate) => doubts.get(candidate) ?? []);
    review();
    const ready = [...doubts]
      .filter(([, open]) => open.length === 0 || duels === bench.cap)
      .map(([candidate]) => ({ candidate, over: worst(candidate) }))
      .sort((x, y) => x.over - y.over);
    for (const { candidate } of ready) {
      if (bench.isLikely(candidate)) await bench.confirm(candidate);
      if (bench.isConfirmed(candidate)) return { winner: candidate, close };
      doubts.delete(candidate);
      close.push(candidate);
    }
  }
  return { winner: undefined, close };
}

/** The candidate with the least score. Those that are surely farther are dropped as the duels double. */
export async function nearest(
  bench: Bench,
  candidates: readonly Candidate[],
): Promise<Candidate | undefined> {
  const risk = riskOf(bench);
  let field = candidates;
  for (const duels of looksOf(bench)) {
    if (field.length < 2) break;
    await bench.play(field, duels);
    const scored = field.map((candidate) => {
      const ends = bench.questions.map((question) => {
        const found = bench.read(candidate, question, risk);
        const aim = bench.aim(candidate, question);
        return [
          leastExcess(question, aim, found),
          Math.max(excess(question, aim, found?.low), excess(question, aim, found?.high)),
        ];
      });
      const [best, worst] = [0, 1].map((end) =>
        bench.score(
          candidate,
          ends.map((both) => both[end]),
        ),
      );
      return { candidate, score: bench.score(candidate), best, worst };
    });
    const bar = scored.reduce((least, { worst }) => Math.min(least, worst), Number.POSITIVE_INFINITY);
    field = scored
      .filter(({ best }) => best <= bar)
      .sort((x, y) => x.score - y.score || x.candidate.steps - y.candidate.steps)
      .slice(0, Math.max(2, Math.floor(NEAREST_PER_LOOK / (duels * bench.scenario.matchups.length))))
      .map(({ candidate }) => candidate);
  }
  return field[0];
}
