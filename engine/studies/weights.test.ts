import { expect, test } from 'vitest';
import { brawl } from '../testing/brawl.fixture.ts';
import { draftOf } from '../testing/scenarios.ts';
import { studyCompare } from './compare.ts';
import {
  edited,
  exactToy,
  holds,
  runnerFor,
  SECOND,
  STARTER,
  sharesOver,
  toy,
  toyDraft,
} from './toy.fixture.ts';
import { studyWeights } from './weights.ts';

const weigh = (draft, fighter?) => studyWeights(draft, runnerFor(draft.ruleset), { fighter });
const byPath = ({ weights }) => Object.fromEntries(weights.map((weight) => [weight.path, weight]));

const armed = (foe, more = {}) =>
  draftOf(brawl, {
    duels: 2000,
    weapons: { club: { attacks: { damage: '1d3' } }, axe: { attacks: { damage: '1d4' } } },
    fighters: { ann: { skill: 3, hp: 9, weapon: 'club', armor: { dr: 1 } }, bob: foe },
    ...more,
  });

test('weights of side b hold the exact ones about 95% of the time', async () => {
  const stats = ['skill', 'defense', 'hp'];
  const shares = await sharesOver(300, async (seed) => {
    const weights = byPath(await weigh(toyDraft({ seed, duels: 1000 }), 'second'));
    return stats.map((stat) => {
      const gain =
        exactToy(STARTER, { ...SECOND, [stat]: SECOND[stat] + 1 }).losses - exactToy(STARTER, SECOND).losses;
      return holds(weights[`fighters.second.${stat}`].win_rate, gain);
    });
  });
  for (const share of shares) expect(Math.abs(share - 0.955)).toBeLessThan(0.035);
});

test('a stat that does nothing weighs exactly 0, and one too slight to tell is unresolved', async () => {
  const weights = byPath(await weigh(armed({ skill: 3, weapon: 'axe' })));
  for (const path of ['weapons.club.weight', 'fighters.ann.armor.pd'])
    expect(weights[path]).toMatchObject({ win_rate: { value: 0 }, effect: 'none' });
  expect(weights['fighters.ann.armor.dr'].effect).toBe('gain');
  const slight = toyDraft({ duels: 300, fighters: { starter: { ...STARTER, skill: 16 }, second: SECOND } });
  const { effect, win_rate } = byPath(await weigh(slight))['fighters.starter.skill'];
  expect([effect, holds(win_rate, 0)]).toEqual(['unresolved', true]);
});

test('a stat past a cap has no effect, though it changes what is counted', async () => {
  // Armor's PD is counted as attacks, and decides nothing.
  const prepare = (setup) => (table) => {
    const duel = brawl.prepare(setup)(table);
    const start = (index) => {
      table.counts[0][0] += setup.sides[0][0].armor.pd;
      return duel.start(index);
    };
    return { ...duel, start };
  };
  const weights = byPath(
    await weigh(draftOf({ ...brawl, prepare }, armed({ skill: 3, weapon: 'axe' }).data)),
  );
  expect(weights['fighters.ann.armor.pd'].effect).toBe('none');
});

test('a stat that is known to be worth next to nothing is negligible, not unresolved', async () => {
  const draft = toyDraft({ duels: 4000, fighters: { starter: STARTER, second: { ...SECOND, defense: 2 } } });
  expect(byPath(await weigh(draft, 'second'))['fighters.second.defense'].effect).toBe('negligible');
});

test.each([
  ['axe', 'weapons.club.attacks.0.damage'],
  ['club', 'fighters.ann.weapon.attacks.0.damage'],
  [{ extends: 'club' }, 'fighters.ann.weapon.attacks.0.damage'],
])('against %j, each path gives the same change in compare, and one is %s', async (weapon, damage) => {
  const draft = armed({ skill: 3, weapon });
  const result = await weigh(draft, 'ann');
  expect(byPath(result)[damage]).toMatchObject({ from: '1d3', to: '1d3+1', effect: 'gain' });
  for (const { path, to, win_rate } of result.weights) {
    const { matchups } = await studyCompare(draft, edited(draft, `${path}=${to}`), runnerFor(brawl));
    expect(matchups[0].sides.a.win_rate).toEqual(win_rate);
  }
});

test('a foe that extends the fighter, or is the fighter, does not take the step too', async () => {
  const heir = await weigh(armed({ extends: 'ann' }), 'ann');
  const mirror = await weigh(armed({ skill: 1 }, { matchups: [['ann', 'ann']] }), 'ann');
  expect([heir.held_still, mirror.held_still]).toEqual([['bob'], []]);
  for (const result of [heir, mirror])
    expect(byPath(result)['fighters.ann.skill'].win_rate.low).toBeGreaterThan(0.1);
});

test("a ruleset's own stats and points give a weight per point of cost; a stat at its limit steps down", async () => {
  const priced = {
    ...toy,
    stats: () => [['skill'], ['hp'], ['damage']],
    describe: ({ skill, hp }) => ({ points: 4 * skill + hp / 2 }),
  };
  const fighters = { x: { ...STARTER, skill: 20 }, y: SECOND };
  const weights = byPath(await weigh(draftOf(priced, { duels: 2000, fighters })));
  expect(Object.keys(weights).sort()).toEqual(['fighters.x.damage', 'fighters.x.hp', 'fighters.x.skill']);
  expect(weights['fighters.x.skill']).toMatchObject({ from: 20, to: 19, cost: -4 });
  expect(weights['fighters.x.hp'].per_cost.value).toBe(2 * weights['fighters.x.hp'].win_rate.value);
  expect(weights['fighters.x.damage']).toMatchObject({ cost: null, per_cost: null });
});

test('over several foes a weight is the mean, and precision is about that mean', async () => {
  const third = { ...SECOND, defense: 12 };
  const result = await weigh(
    toyDraft({ precision: 0.003, fighters: { starter: STARTER, second: SECOND, third } }),
  );
  const gains = [SECOND, third].map(
    (foe) => exactToy({ ...STARTER, defense: 11 }, foe).wins - exactToy(STARTER, foe).wins,
  );
  expect(
    Math.abs(byPath(result)['fighters.starter.defense'].win_rate.value - (gains[0] + gains[1]) / 2),
  ).toBeLessThan(0.005);
  const widest = Math.max(...result.weights.map(({ win_rate }) => win_rate.high - win_rate.value));
  expect(widest).toBeLessThanOrEqual(0.003);
  expect(widest).toBeGreaterThan(0.002);
});

test('an unknown fighter gets a suggestion', async () => {
  await expect(weigh(toyDraft(), 'secnd')).rejects.toThrow('Did you mean "second"?');
});
