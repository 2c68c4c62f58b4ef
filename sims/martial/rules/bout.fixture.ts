import { ScriptedDuel } from '../../../engine/testing/index.ts';
import { martial } from '../ruleset.ts';
import { setPosture } from '../state/fighter.ts';
import { playSubTurn } from './sub-turn.ts';

/** Skill 12, so Parry 6; Dodge 5; 12 HP; 1d crushing; no armor. */
const FIGHTER = {
  st: 10,
  dx: 10,
  ht: 12,
  move: 5,
  skills: { broadsword: 12 },
  weapon: 'club',
  tactic: 'plain',
};
export const UNARMED = { weapon: 'none', skills: {} };

const WEAPONS = {
  club: { skill: 'broadsword', attacks: { damage: '1d cr' } },
  sword: { skill: 'broadsword', attacks: [{ damage: 'sw cut' }, { damage: 'thr imp' }] },
  knife: { skill: 'broadsword', attacks: { damage: '1d cr', reach: 'C-1' } },
  maul: { skill: 'broadsword', attacks: { damage: '2d cr', reach: 'C-1' } },
  bow: { skill: 'broadsword', attacks: { damage: '1d imp', ranged: 'missile' } },
};

/** A tactic that takes these actions or else passes, and never counters unless told to. */
export const does = (actions, more = {}) => ({
  actions: [actions, 'pass'].flat(),
  counters: ['pass'],
  otherwise: 'plain',
  ...more,
});

/** A duel of `a` and `b` on scripted dice, a sub-turn at a time. The critical tables are off unless asked for. */
export function bout(a = {}, b = {}, { rules = {}, arena = {}, ...rest } = {}) {
  const duel = new ScriptedDuel<any>(martial, {
    weapons: WEAPONS,
    ...rest,
    rules: { critical_tables: false, ...rules },
    arena: { first: 'a', ...arena },
    fighters: { a: { ...FIGHTER, ...a }, b: { ...FIGHTER, ...b } },
  });
  const [first, second] = duel.state.fighters;
  /** Plays a sub-turn on exactly these rolls, and gives its steps. */
  const turnOf =
    (fighter) =>
    (...rolls) => {
      const from = duel.steps.length;
      duel.withRolls(rolls, () => playSubTurn(fighter));
      const steps = duel.steps.slice(from);
      return {
        text: steps.map(({ text }) => text).join(' '),
        targets: (kind) => steps.filter((step) => step.kind === kind).map(({ total }) => total),
        rules: steps.map(({ rule }) => rule),
      };
    };
  return {
    duel,
    a: first,
    b: second,
    turnA: turnOf(first),
    turnB: turnOf(second),
    field: duel.state.field,
    status: (side) => duel.state.view().figures[side].status,
    pose: setPosture,
  };
}
