import { positionInBand, type Question } from '../promises.ts';
import { type Candidate, type Evaluator, excess, leastExcess } from './evaluator.ts';

const FIRST_LOOK = 256;
/** The chance that a candidate which meets every promise is dropped early. */
const FALSE_DROP = 0.001;
/** The most duels that `nearest` spends on one look. */
const NEAREST_PER_LOOK = 1_000_000;

/** The counts at which candidates are looked at: doubling, up to the cap. */
function looksOf({ cap, scenario }: Evaluator): number[] {
  if (scenario.exact) return [cap];
  const looks: number[] = [];
  for (let duels = FIRST_LOOK; duels < cap; duels *= 2) looks.push(duels);
  return [...looks, cap];
}

const riskOf = (evaluator: Evaluator): number =>
  FALSE_DROP / (evaluator.questions.length * looksOf(evaluator).length);

export interface RaceResult {
  readonly winner: Candidate | undefined;
  /** Those too near the edge of a band to be confirmed or ruled out. */
  readonly close: Candidate[];
}

/**
 * Plays the candidates on more and more duels, dropping those that clearly fail. The winner meets every promise
 * on the search's dice, and is then confirmed on fresh dice. Candidates furthest inside their bands are
 * confirmed first.
 */
export async function race(evaluator: Evaluator, candidates: readonly Candidate[]): Promise<RaceResult> {
  const risk = riskOf(evaluator);
  const close: Candidate[] = [];
  const doubts = new Map<Candidate, readonly Question[]>(candidates.map((one) => [one, evaluator.questions]));
  const review = (): void => {
    for (const [candidate, questions] of doubts) {
      const open: Question[] = [];
      const isLost = questions.some((question) => {
        const where = positionInBand(
          evaluator.read(candidate, question, risk),
          evaluator.slack(candidate, question).sure,
        );
        if (where === 'unsettled') open.push(question);
        return (
          where === 'below' || where === 'above' || evaluator.valueExcess(candidate, question, 'fresh') > 0
        );
      });
      if (isLost) doubts.delete(candidate);
      else doubts.set(candidate, open);
    }
  };
  const worst = (candidate: Candidate): number =>
    evaluator.excesses(candidate).reduce((x, y) => Math.max(x, y));

  // Duels played for other candidates may settle these before any is played.
  review();
  for (const duels of looksOf(evaluator)) {
    await evaluator.play([...doubts.keys()], duels, (candidate) => doubts.get(candidate) ?? []);
    review();
    const ready = [...doubts]
      .filter(([, open]) => open.length === 0 || duels === evaluator.cap)
      .map(([candidate]) => ({ candidate, over: worst(candidate) }))
      .sort((x, y) => x.over - y.over);
    for (const { candidate } of ready) {
      if (evaluator.isLikely(candidate)) await evaluator.confirm(candidate);
      if (evaluator.isConfirmed(candidate)) return { winner: candidate, close };
      doubts.delete(candidate);
      close.push(candidate);
    }
  }
  return { winner: undefined, close };
}

/** The candidate with the lowest score. Clearly worse ones are dropped each time the duels double. */
export async function nearest(
  evaluator: Evaluator,
  candidates: readonly Candidate[],
): Promise<Candidate | undefined> {
  const risk = riskOf(evaluator);
  let field = candidates;
  for (const duels of looksOf(evaluator)) {
    if (field.length < 2) break;
    await evaluator.play(field, duels);
    const scored = field.map((candidate) => {
      const ends = evaluator.questions.map((question) => {
        const found = evaluator.read(candidate, question, risk);
        const targetBand = evaluator.targetBand(candidate, question);
        return [
          leastExcess(question, targetBand, found),
          Math.max(excess(question, targetBand, found?.low), excess(question, targetBand, found?.high)),
        ];
      });
      const [best, worst] = [0, 1].map((end) =>
        evaluator.score(
          candidate,
          ends.map((both) => both[end]),
        ),
      );
      return { candidate, score: evaluator.score(candidate), best, worst };
    });
    const bar = scored.reduce((least, { worst }) => Math.min(least, worst), Number.POSITIVE_INFINITY);
    field = scored
      .filter(({ best }) => best <= bar)
      .sort((x, y) => x.score - y.score || x.candidate.steps - y.candidate.steps)
      .slice(0, Math.max(2, Math.floor(NEAREST_PER_LOOK / (duels * evaluator.scenario.matchups.length))))
      .map(({ candidate }) => candidate);
  }
  return field[0];
}
