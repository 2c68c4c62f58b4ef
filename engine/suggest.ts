import { distance } from 'fastest-levenshtein';
import { foldText, quote } from './typed-text.ts';

const MOST_LISTED = 20;
/** At most this many names are searched, so that a file with many mistakes is still reported quickly. */
const MOST_SEARCHED = 1000;

const squash = (name: string): string => foldText(name.slice(0, 100)).toLowerCase().replace(/[ _-]/g, '');
const letters = (name: string): string => [...name].sort().join('');

/** The known name that is likeliest to have been mistyped as this one, if any is near. */
export function nearestName(name: string, known: readonly string[]): string | undefined {
  const typed = squash(name);
  let nearest: string | undefined;
  let least = Math.max(1, Math.floor(typed.length / 3)) + 1;
  for (const candidate of known.slice(0, MOST_SEARCHED)) {
    const squashed = squash(candidate);
    let gap = distance(typed, squashed);
    if (gap === 2 && letters(typed) === letters(squashed)) gap = 1;
    if (gap < least) [nearest, least] = [candidate, gap];
  }
  return nearest;
}

/** The likely fix for an unknown name: the nearest known one, or else the list. */
export function suggest(name: string, known: readonly string[]): string {
  if (known.length === 0) return 'None is defined.';
  const nearest = nearestName(name, known);
  if (nearest !== undefined) return `Did you mean ${quote(nearest)}?`;
  const more = known.length > MOST_LISTED ? `, and ${known.length - MOST_LISTED} more` : '';
  return `Choose from: ${known.slice(0, MOST_LISTED).join(', ')}${more}.`;
}
