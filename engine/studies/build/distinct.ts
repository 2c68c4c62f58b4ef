// Which builds really differ.
import type { BuildOption } from './options.ts';
import type { Candidate } from './space.ts';

/** Two builds are different kinds of fighter if they are this share of an option's range apart. */
const WIDE_GAP = 1 / 3;

/** It has other gear, or it trades one number for another, with a wide gap in one. Merely having less does not count. */
function reallyDiffers(options: readonly BuildOption[], one: Candidate, other: Candidate): boolean {
  const gaps = options.map(
    ({ choices, stepCost }, at) =>
      ((one.setting[at] - other.setting[at]) * (stepCost < 0 ? -1 : 1)) / Math.max(1, choices.length - 1),
  );
  if (gaps.some((gap, at) => gap !== 0 && !options[at].isOrdered)) return true;
  return (
    gaps.some((gap) => gap > 0) &&
    gaps.some((gap) => gap < 0) &&
    gaps.some((gap) => Math.abs(gap) >= WIDE_GAP - 1e-9)
  );
}

/** The first `most` that each really differ from all that were taken before. */
export function distinctBuilds(
  options: readonly BuildOption[],
  ordered: readonly Candidate[],
  most: number,
): Candidate[] {
  const taken: Candidate[] = [];
  for (const candidate of ordered)
    if (taken.length < most && taken.every((one) => reallyDiffers(options, candidate, one)))
      taken.push(candidate);
  return taken;
}
