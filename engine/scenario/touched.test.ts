import fc from 'fast-check';
import { expect, test } from 'vitest';
import { brawl } from '../testing/brawl.fixture.ts';
import { draftOf } from '../testing/scenarios.ts';
import { applyEdits } from './edit.ts';
import { resolve } from './resolve.ts';
import { setupOf } from './setup.ts';
import { touchedMatchups } from './touched.ts';

const roster = () => ({
  weapons: { club: { attacks: { damage: 2 } }, axe: { attacks: { damage: 3 } }, maul: { extends: 'axe' } },
  fighters: { soldier: { skill: 3, weapon: 'club' } },
  roster: { wielder: 'soldier' },
});

const PATHS = [
  'weapons.club.weight',
  'weapons.axe.weight',
  'weapons.maul.cost',
  'fighters.soldier.hp',
  'fighters.axe.hp',
  'max_rounds',
];
const EDIT = fc.record({
  path: fc.constantFrom(...PATHS).map((path) => path.split('.')),
  value: fc.constantFrom(1, 2, 51),
});

function outcome(draft) {
  try {
    return resolve(draft);
  } catch (error) {
    return (error as Error).message;
  }
}

test('work spared from one edit to the next changes no answer, and a matchup is touched just when its setup is', () => {
  const base = draftOf(brawl, roster());
  const before = resolve(base);
  fc.assert(
    fc.property(fc.array(EDIT, { maxLength: 3 }), (edits) => {
      const after = outcome(applyEdits(base, edits));
      expect(after).toEqual(outcome(applyEdits(draftOf(brawl, roster()), edits)));
      if (typeof after === 'string') return;
      const differs = (pairing) =>
        JSON.stringify(setupOf(brawl, before, pairing)) !== JSON.stringify(setupOf(brawl, after, pairing));
      expect(touchedMatchups(brawl, before, after)).toEqual(
        before.matchups.flatMap((pairing, at) => (differs(pairing) ? [at] : [])),
      );
    }),
    { seed: 1, numRuns: 200 },
  );
});

test("a change to the caller's own object is seen when it is given again", () => {
  const data = roster();
  resolve(draftOf(brawl, data));
  data.fighters.soldier.skill = 5;
  data.weapons.club.attacks.damage = 9;
  expect(resolve(draftOf(brawl, data))).toMatchObject({
    fighters: { soldier: { skill: 5 }, axe: { skill: 5 } },
    weapons: { club: { attacks: [{ damage: '9' }] } },
  });
});
