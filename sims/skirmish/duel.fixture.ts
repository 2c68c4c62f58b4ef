import { ScriptedDuel } from '../../engine/testing/index.ts';
import type { Skirmish } from './duel.ts';
import { skirmish } from './ruleset.ts';
import { STYLES } from './tactics/styles.ts';

/** `best` would have to be learned anew for each matchup, which takes seconds. */
export const QUICK_STYLES = Object.keys(STYLES).filter((name) => name !== 'best');

const BASE = { weapon_skill: 0, wounds: 20, weapon: { reach: 1, damage: '1d6' }, tactic: 'plain' };

/** A tactic that buys only what is listed, and otherwise acts as `plain` does. */
export const buys = (...spending) => ({ spending: [...spending, 'stop'], otherwise: 'plain' });

/** A fighter that only defends, and keeps its points. */
export const IDLE = { tactic: { ...buys(), actions: ['wait'] } };

export const armed = (rules, reach = 1, damage = '1d6') => ({ weapon: { reach, damage, rules } });

/**
 * A scripted duel in which side a goes first. A side is a fighter's keys, or a list of such; what they leave out is
 * skill 0, 20 wounds, a Rch 1 weapon of 1d6 and `plain`. The check is a d20, so a scripted roll is the result.
 */
export function stage(a, b = IDLE, { rules = {}, arena = {}, ...rest } = {}) {
  const sides = [a, b].map((side, at) =>
    [side].flat().map((keys, member) => [`${'ab'[at]}${member}`, { ...BASE, ...keys }]),
  );
  const duel = new ScriptedDuel<Skirmish>(skirmish, {
    rules: { check: '1d20', ...rules },
    arena: { first: 'a', ...arena },
    fighters: Object.fromEntries(sides.flat()),
    matchups: [sides.map((side) => side.map(([name]) => name))],
    ...rest,
  });
  const fighters = duel.state.field.fighters;
  return Object.assign(duel, {
    fighters,
    a: fighters[0],
    b: fighters[sides[0].length],
    /** The gap between the first fighter of each side. */
    gap: () =>
      Math.hypot(fighters[0].x - fighters[sides[0].length].x, fighters[0].y - fighters[sides[0].length].y) -
      1,
    kinds: (...kinds) => duel.steps.filter(({ kind }) => kinds.includes(kind)),
    results: () => duel.steps.filter(({ kind }) => kind === 'check').map(({ total }) => total),
  });
}

/** A wall across the x axis, from `x` to a yard further right. */
export const wallAt = (x, more = {}) => ({ x, y: -3, width: 1, height: 6, ...more });
