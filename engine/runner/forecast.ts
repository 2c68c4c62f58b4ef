import type { Stretch } from './journal.ts';

const duelsIn = ({ trial, start, target }: Stretch): number => (target - start) * trial.setups.length;

/**
 * How many duels a call will come to. A stopping rule asks for few at first and many later, and trials take
 * their turns, so those that wait are expected to grow as the first ones did.
 */
export class Forecast {
  /** Duels asked for so far. */
  asked = 0;
  /** Of those, the ones before a trial's first look; and of these, the ones that are played. */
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
