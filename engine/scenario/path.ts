import { LIMITS } from '../limits.ts';
import { quote, TextError } from '../typed-text.ts';
import { child, isMap } from './places.ts';
import type { Path } from './ruleset.ts';

/** Reads a dotted path. A name that itself holds a dot is found by looking at the names in `root`. */
export function parsePath(text: string, root: unknown): Path {
  const parts = text.split('.');
  if (parts.length > LIMITS.nesting)
    throw new TextError('this path is too long', `Use at most ${LIMITS.nesting} parts.`);
  const path: (string | number)[] = [];
  for (let at = 0, holder = root; at < parts.length; ) {
    // A roster's fighters go by their weapons' names.
    const namesakes = path.length === 1 && path[0] === 'fighters' ? child(root, 'weapons') : undefined;
    const exists = (name: string): boolean => (child(holder, name) ?? child(namesakes, name)) !== undefined;
    let end = parts.length;
    while (end > at + 1 && !exists(parts.slice(at, end).join('.'))) end--;
    const whole = parts.slice(at, end).join('.');
    const key = exists(whole) ? whole : whole.trim();
    if (key === '' || key === '__proto__') {
      throw new TextError(`${quote(text)} is not a path`, 'Write it like fighters.swordsman.st.');
    }
    const isName = (path.length <= 1 && !Array.isArray(holder)) || (isMap(holder) && exists(key));
    path.push(/^\d{1,6}$/.test(key) && !isName ? Number(key) : key);
    holder = child(holder, key);
    at = end;
  }
  return path;
}

export function formatPath(path: Path): string {
  return path.join('.');
}
