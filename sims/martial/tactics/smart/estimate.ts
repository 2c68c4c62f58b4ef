import { Location } from '../../base/body.ts';

/** What a move is expected to do. */
export interface Estimate {
  readonly location: Location;
  /** As a share of a win. */
  readonly gain: number;
  /** The chance that it wounds or holds the foe. */
  readonly lands: number;
  /** The chance that the foe rolls a defense, and so may retreat, and fights on. */
  readonly defended: number;
  /** The chances that it opens a counter: by a miss or a lost contest, and by the foe's defense. */
  readonly missed: number;
  readonly beaten: number;
}

export function estimated(
  gain: number,
  lands: number,
  missed: number,
  defended = 0,
  beaten = 0,
  location = Location.Torso,
): Estimate {
  return { location, gain, lands, defended, missed, beaten };
}

export const NO_GAIN = estimated(0, 0, 0);

/** The same, with more gain and more counters. */
export function amended(usual: Estimate, gain: number, missed = 0): Estimate {
  const lands = Math.min(1, usual.lands + Math.max(0, gain));
  return estimated(
    usual.gain + gain,
    lands,
    usual.missed + missed,
    usual.defended,
    usual.beaten,
    usual.location,
  );
}

const either = (one: number, other: number): number => one + other - one * other;

/** `reached` is the chance that the second is made. */
export function twoBlows(first: Estimate, second: Estimate, reached = 1): Estimate {
  const goesOn = reached * (1 - first.gain);
  return estimated(
    either(first.gain, reached * second.gain),
    either(first.lands, reached * second.lands),
    either(first.missed, goesOn * second.missed),
    first.defended * (1 - reached * second.gain),
    either(first.beaten, goesOn * second.beaten),
    first.location,
  );
}
