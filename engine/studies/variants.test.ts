import { expect, test } from 'vitest';
import { brawl } from '../testing/brawl.fixture.ts';
import { draftOf } from '../testing/scenarios.ts';
import { edited } from './toy.fixture.ts';
import { planVariants } from './variants.ts';

const base = draftOf(brawl, { fighters: { ann: { skill: 3 }, bob: { skill: 3 }, cat: { skill: 4 } } });

test('an edit has a variant only where it changes the setup, and equal variants are shared', () => {
  const edits = [
    ['fighters.ann.hp=6'],
    ['fighters.ann.hp=6', 'fighters.bob.hp=6'],
    ['fighters.cat.label=Cat'],
    ['rules.form=1'],
  ];
  const plan = planVariants(
    base,
    edits.map((sets) => edited(base, ...sets)),
  );
  // The matchups are ann and bob, ann and cat, bob and cat.
  expect(plan.variants.map((variants) => Object.fromEntries(variants))).toEqual([
    { 0: 1, 1: 1 },
    { 0: 2, 1: 1, 2: 1 },
    {},
    { 0: 3, 1: 2, 2: 2 },
  ]);
  expect(plan.trials[1].setups[1].sides[0][0]).toMatchObject({ name: 'ann', hp: 6 });
});
