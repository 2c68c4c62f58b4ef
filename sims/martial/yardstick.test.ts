import { expect, test } from 'vitest';
import { play } from '../../bench/yardstick/martial.mjs';
import { KeyedDice } from '../../engine/dice/keyed-dice.ts';
import { playScenario } from '../../engine/testing/index.ts';
import { readScenario } from './fighters.fixture.ts';
import { martial } from './ruleset.ts';

const DUELS = 40_000;

function vary(a, b, top = {}, damage = []) {
  const scenario = { ...readScenario('yardstick/martial'), duels: DUELS };
  Object.assign(scenario.fighters.swordsman, a);
  Object.assign(scenario.fighters.spearman, b);
  for (const [at, weapon] of Object.values<any>(scenario.weapons).entries()) {
    weapon.attacks[0].damage = damage[at] ?? weapon.attacks[0].damage;
  }
  return JSON.parse(JSON.stringify({ ...scenario, ...top }));
}

test.each([
  ['as it is', vary({}, {})],
  ['strong, with knockback', vary({ st: 16, dx: 9 }, { st: 15, ht: 15 }, {}, ['sw+3 cr', 'sw+1 cut'])],
  [
    'weak, with no PD',
    vary(
      { st: 8, armor: undefined, skills: { broadsword: 9 } },
      { st: 9, armor: { pd: 0, dr: 1 }, shield: undefined },
      {},
      ['thr-1 imp', 'sw cr'],
    ),
  ],
  [
    'masters, far apart',
    vary(
      { skills: { broadsword: 19 }, move: 3 },
      { move: 8, shield: { pd: 4 }, skills: { spear: 17, shield: 10 } },
      { arena: { distance: 9, first: 'alternate' } },
    ),
  ],
  [
    'in plate, with timeouts',
    vary({ armor: { pd: 4, dr: 6 }, move: 0 }, { armor: { pd: 4, dr: 6 } }, { max_rounds: 12 }),
  ],
])(
  'the plain duel agrees with the yardstick script on every rate: %s',
  async (_, scenario) => {
    const dice = new KeyedDice([5, 6, 7, 8]);
    const random = Math.random;
    // Not a spy, which would keep every call.
    Math.random = () => dice.word() / 2 ** 32;
    const expected = play(scenario, DUELS);
    Math.random = random;
    const [{ sides }] = await playScenario(martial, scenario);
    for (const side of ['a', 'b']) {
      for (const [name, value] of Object.entries<number>(expected[side])) {
        const { low, high, value: found } = sides[side][name];
        // The interval's whole width is 2.8 standard errors of the difference.
        expect(Math.abs(found - value), `${side}.${name}`).toBeLessThan(1.4 * (high - low));
      }
    }
  },
  30_000,
);
