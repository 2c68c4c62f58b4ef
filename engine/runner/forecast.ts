import type { Stretch } from './journal.ts';

const duelsIn = ({ trial, start, target }: Stretch): number => (target - start) * trial.setups.length;

/**
 * Predicts the total duels of one call of `Runner.play`, for the progress bar. A stopping rule asks for few
 * duels at first and more later, so the trials that have not yet been looked at are assumed to grow as the
 * others did.
 */
export class Forecast {
  /** Duels asked for so far. */
  asked = 0;
  /**
   * `opening` is the duels asked for before each trial's first look. `judged` is those of them that have been
   * played.
   */
  private opening = 0;
  private judged = 0;

  begin(stretch: Stretch): void {
    this.asked += duelsIn(stretch);
    if (stretch.start === 0) this.opening += duelsIn(stretch);
  }

  end(stretch: Stretch): void {
    if (stretch.start === 0) this.judged += duelsIn(stretch);
  }

  get duels(): number {
    const { asked, opening, judged } = this;
    return judged === 0 ? asked : Math.round(opening + ((asked - opening) * opening) / judged);
  }
}
