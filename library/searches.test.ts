import { describe, expect, test } from 'vitest';
import { tune, worth } from './studies.ts';

const duel = (weapon) => ({
  ruleset: 'skirmish',
  duels: 10_000,
  fighters: {
    me: { weapon_skill: 4, wounds: 12, weapon },
    foe: { weapon_skill: 4, wounds: 12, weapon: { reach: 1, damage: '1d6' } },
  },
});

async function worthOf(weapon, set = {}) {
  const result = await worth(duel(weapon), { set, fighter: 'me', workers: 1 });
  return Object.fromEntries(result.rules.map((rule) => [rule.option, rule]));
}

describe('worth finds what the skirmish costs imply', () => {
  test('Bash does all that Push does for less', async () => {
    // A Step back opens the gap as well, and would hide them both.
    const withPush = await worthOf({ reach: 2, damage: '2d6' }, { 'fighters.me.rules.banned': ['step'] });
    const withBash = await worthOf(
      { reach: 2, damage: '2d6', rules: ['bash'] },
      { 'fighters.me.rules.banned': ['step'] },
    );
    expect(withPush.push.worth.low).toBeGreaterThan(0);
    expect(withBash.bash.worth.low).toBeGreaterThan(0);
    expect(withBash.push).toMatchObject({ verdict: 'worthless', worth: { value: 0 } });
  });

  test('Sweep adds nothing one against one', async () => {
    expect((await worthOf({ reach: 1, damage: '1d6', rules: ['sweep'] })).sweep.worth.value).toBe(0);
  });

  test('Prod with one die deals nothing, so it cannot stand in for Strike', async () => {
    const [one, three] = [
      await worthOf({ reach: 2, damage: '1d12', rules: ['prod'] }),
      await worthOf({ reach: 2, damage: '3d4', rules: ['prod'] }),
    ];
    expect(one.prod.verdict).toBe('unused');
    expect(one.strike.worth.value).toBeGreaterThan(0.45);
    expect(three.strike.worth.value).toBeLessThan(0.2);
  });

  test('Disarm costs less than a Strike, and pays once picking up costs the foe its attack', async () => {
    const hook = { reach: 1, damage: '1d6', rules: ['disarm'] };
    const { disarm, strike } = await worthOf(hook);
    expect(disarm.open).toBeGreaterThan(strike.open);
    // A Step back and a move round the foe would do as much for the same point.
    const set = { 'rules.actions': 1, 'rules.banned': ['step'] };
    expect((await worthOf(hook, set)).disarm.worth.low).toBeGreaterThan(0.01);
  });
});

test('tune names the cell of a sheet, and gives the same result on any number of threads', async () => {
  const options = {
    vary: 'weapons.Dagger.damage=~3',
    duels: 2000,
    set: ['fighters.soldier.tactic=plain', 'expect.0.between=[30%, 60%]'],
  };
  const one = await tune('scenarios/sheets/skirmish.yaml', { ...options, workers: 1 });
  expect(one.changes).toMatchObject([{ path: 'weapons.Dagger.damage', from: '1d6', cell: 'C2' }]);
  expect(JSON.stringify(one)).not.toContain('skirmish.csv');
  expect(await tune('scenarios/sheets/skirmish.yaml', { ...options, workers: 2 })).toEqual(one);
});
