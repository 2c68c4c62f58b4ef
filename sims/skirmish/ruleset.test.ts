import fc from 'fast-check';
import { expect, test } from 'vitest';
import { TextError } from '../../engine/game.ts';
import { remarksOn, resolve } from '../../engine/scenario/resolve.ts';
import { checkConformance, draftOf, playScenario, setupFor } from '../../engine/testing/index.ts';
import { formatCost, parseCost } from './cost.ts';
import { skirmish } from './ruleset.ts';
import { STARTER } from './starter.ts';

const WEAPONS = `weapons:
  sword: { damage: 1d6, rules: [parry] }
  pike: { reach: 3, damage: 3d6, hands: 2 }
`;
const scenario = (keys, more = '') =>
  `${WEAPONS}fighters:\n  foe: { weapon: sword }\n  hero: { ${keys} }\n${more}`;

function refusal(text) {
  try {
    resolve(draftOf(skirmish, text));
  } catch (error: any) {
    return error.problems.map(({ place, message, fix }) => `${place} ${message} ${fix}`).join('\n');
  }
  return 'accepted';
}

test.each([
  ['wounds: 3', /:6:\d+ hero: it has no weapon/],
  ['weapon: sword, wounds: 5, start: { wounds_lost: 5 }', /:6:59 hero: it would be out .* 5 of its 5 wounds/],
  ['weapon: sword, start: { wounds_lost: -1 }', /:6:\d+ .*too small/],
  ['weapon: sword, start: { stunned: true }', /:6:\d+ .*stunned/],
  ['weapon: sword, armor: { save: 8+ }', /too large/],
  ['weapon: { damage: 1d6, rules: [criple] }', /criple.*cripple/],
  ['weapon: { damage: 1d6, reach: 1.5 }', /whole number/],
  ['weapon: sword, rules: { banned: [feint] }', /unknown value "feint"/],
  ['weapon: sword, tactic: { spending: [{ do: parry, when: foe.prne }] }', /:6:\d+ .*foe.prne.*foe.prone/],
  ['weapon: sword, tactic: { actions: [{ do: attack, when: points > 1 }] }', /unknown condition "points"/],
  ['weapon: sword, tactic: { spending: [{ do: strike, direction: away }] }', /means nothing to strike.*step/],
])('a fighter with %s is refused', (keys, reason) => {
  expect(refusal(scenario(keys))).toMatch(reason);
});

test.each([
  ['arena: { terrain: [{ x: 1, y: 0, width: 1, height: 1 }] }', /:7:\d+ arena.terrain.0 overlaps .* side b/],
  ['arena: { terrain: [{ x: 5, y: 0, width: 0, height: 1 }] }', /too small/],
  ['rules: { costs: { disarm: rch/2 } }', /is not a cost/],
  [`matchups: [[[${Array(9).fill('hero')}], foe]]`, /at most 8/],
])('%s is refused', (more, reason) => {
  expect(refusal(scenario('weapon: sword', more))).toMatch(reason);
});

test.each([
  ['5+', 5],
  ['"５＋"', 5],
  ['0', 7],
  ['none', 7],
])('a save of %s is read', (typed, save) => {
  expect(
    setupFor(skirmish, scenario(`weapon: sword, armor: { save: ${typed} }`)).sides[1][0].armor?.save,
  ).toBe(save);
});

test('any text is a cost with one spelling, or a clear error', () => {
  expect(['Rch + 1', '1+rch', '2 * reach-1', '03'].map((typed) => formatCost(parseCost(typed)))).toEqual([
    'rch+1',
    'rch+1',
    '2*rch-1',
    '3',
  ]);
  const text = fc.string({
    unit: fc.constantFrom('rch', '+', '-', '*', ' ', '0', '2', '999', 'x'),
    maxLength: 5,
  });
  const check = (typed) => {
    let spelled;
    try {
      spelled = formatCost(parseCost(typed));
    } catch (error) {
      return error instanceof TextError;
    }
    return formatCost(parseCost(spelled)) === spelled;
  };
  fc.assert(fc.property(text, check), { seed: 1, numRuns: 1000 });
});

test('the starter conforms', () => checkConformance(skirmish, STARTER));

test('a roster keeps a pair a pair, and frees both hands for a two-handed weapon', () => {
  const text = `${WEAPONS}  axe: { damage: 1d8 }\nfighters: { dual: { weapon: sword, off_hand: sword, shield: {} } }\nroster: { wielder: dual }`;
  const { fighters } = resolve(draftOf(skirmish, text));
  expect(fighters.axe).toMatchObject({ weapon: 'axe', off_hand: 'axe', shield: { save: 6 } });
  expect([fighters.pike.off_hand, fighters.pike.shield]).toEqual([undefined, undefined]);
});

const played = async (keys) => {
  const [{ sides, metrics }] = await playScenario(skirmish, scenario(keys, 'duels: 500'));
  return { sides, metrics };
};

test.each([
  [
    'weapon: sword, off_hand: sword',
    'shield: { save: 2 }',
    /shield is not used: it has a weapon in each hand/,
  ],
  ['weapon: pike', 'shield: { save: 2 }', /shield is not used: its weapon takes both hands/],
  ['weapon: pike', 'off_hand: pike', /second weapon is not used: its weapon takes both hands/],
  ['weapon: sword, shield: { save: 2 }', 'off_hand: pike', /second weapon is not used: it takes two hands/],
])('A13: with %s, there is no hand for %s', async (fits, extra, notice) => {
  const remarks = (keys) => remarksOn(draftOf(skirmish, scenario(keys)));
  expect(remarks(fits)).toEqual([]);
  expect(remarks(`${fits}, ${extra}`)).toMatchObject([
    { place: expect.stringMatching(/:6:\d+/), message: expect.stringMatching(notice) },
  ]);
  expect(await played(`${fits}, ${extra}`)).toEqual(await played(fits));
  const [with_, without] = [`${fits}, ${extra}`, fits].map((keys) => {
    const setup = setupFor(skirmish, scenario(keys));
    return [skirmish.stats!(setup.sides[1][0]), skirmish.describe!(setup.sides[1][0], setup)];
  });
  expect(with_).toEqual(without);
});

test('a fighter that starts with 5 of its 12 wounds lost fights as one of 7 does', async () => {
  const armed = 'weapon: sword, armor: { points: 3 }';
  expect(await played(`${armed}, start: { wounds_lost: 5 }`)).toEqual(await played(`${armed}, wounds: 7`));
});
