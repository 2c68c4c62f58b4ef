import type { Form } from '../form.ts';
import type { Signs } from './signs.ts';

/** Where a fighter stands for its mainstay. Each is an input, counted from wherever they start. */
export enum Spacing {
  TooClose,
  /** In reach, and still so after a retreat; or only just. */
  Well,
  AtTip,
  Step,
  TwoSteps,
  Run,
  Far,
  Count,
}

function spacingOf(form: Form, distance: number): Spacing {
  const { mainstay } = form;
  if (!mainstay) return Spacing.Far;
  const gap = form.gap(mainstay, distance);
  if (gap < 0) return Spacing.TooClose;
  if (gap === 0) return form.gap(mainstay, distance + 1) === 0 ? Spacing.Well : Spacing.AtTip;
  return gap === 1
    ? Spacing.Step
    : gap === 2
      ? Spacing.TwoSteps
      : gap <= form.pace
        ? Spacing.Run
        : Spacing.Far;
}

/** The fighter's spacing, and then the foe's. */
export function showSpacing(signs: Signs, first: number, own: Form, foe: Form, distance: number): void {
  signs.mark(first + spacingOf(own, distance));
  signs.mark(first + Spacing.Count + spacingOf(foe, distance));
}
