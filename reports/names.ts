import type { ResultHead } from '../engine/results/result.ts';
import { child } from '../engine/scenario/places.ts';
import { type Entry, membersOf, sideName } from '../engine/scenario/scenario.ts';

export type Labeler = (side: string) => string;

/** Gives a side's display name: its fighters' labels, with repeats counted. No two sides get the same one. */
export function labeler({ scenario }: Pick<ResultHead, 'scenario'>): Labeler {
  const labels = new Map<string, string>();
  const uses = new Map<string, number>();
  for (const lineup of scenario.matchups.flat()) {
    if (labels.has(sideName(lineup))) continue;
    const members = membersOf(lineup);
    const parts = [...new Set(members)].map((name) => {
      const copies = members.filter((member) => member === name).length;
      return `${copies > 1 ? `${copies} × ` : ''}${scenario.fighters[name].label || name}`;
    });
    const label = parts.join(' + ');
    labels.set(sideName(lineup), label);
    uses.set(label, (uses.get(label) ?? 0) + 1);
  }
  return (side) => {
    // A member of a team may not be a side by itself.
    const label = labels.get(side) ?? ((child(scenario.fighters, side) as Entry | undefined)?.label || side);
    return (uses.get(label) ?? 0) > 1 && label !== side ? `${label} (${side})` : label;
  };
}

/** Both sides' display names, told apart in a mirror match. */
export function sideLabels(
  label: Labeler,
  { a, b }: { readonly a: string; readonly b: string },
): [string, string] {
  return a === b ? [`${label(a)} (side a)`, `${label(b)} (side b)`] : [label(a), label(b)];
}

export function pairLabel(label: Labeler, { a, b }: { readonly a: string; readonly b: string }): string {
  return `${label(a)} vs ${label(b)}`;
}
