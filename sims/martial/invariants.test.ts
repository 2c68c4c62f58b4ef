import fc from 'fast-check';
import { expect, test } from 'vitest';
import { replayDuel } from '../../engine/duel/replay.ts';
import { checkConformance, checkMirror, playScenario, setupFor } from '../../engine/testing/index.ts';
import { anyScenario } from './fighters.fixture.ts';
import { martial } from './ruleset.ts';

const forAny = (numRuns, holds) =>
  fc.assert(fc.property(anyScenario, holds), { seed: 3, numRuns, endOnFailure: true });

test('every duel ends, a traced one equals an untraced one, and no state survives', () => {
  forAny(60, (scenario) => checkConformance(martial, scenario, 12));
}, 60_000);

test('mirror matches are fair', () => {
  forAny(6, (scenario) => checkMirror(martial, { ...scenario, matchups: [['x', 'y']] }, 1000));
}, 60_000);

function checkStep({ kind, rule, text, side, terms, total, view }) {
  if (terms)
    expect(
      terms.reduce((sum, { value }) => sum + value, 0),
      text,
    ).toBe(total);
  const own = view.figures['ab'.indexOf(side)];
  const has = (status) => own.status.includes(status);
  const clinched = view.figures.some(({ status }) => status.includes('held'));
  expect(clinched && view.figures[0].x !== view.figures[1].x, `a hold at a distance: ${text}`).toBe(false);
  for (const wall of view.obstacles ?? []) expect(view.figures.map(({ x }) => x)).not.toContain(wall.x + 0.5);
  // M31's step tells of the one who is feinted. A pinned fighter may counter, but only by trying to break free.
  const strikes = kind === 'attack' || (kind === 'feint' && rule !== 'M31');
  if (strikes || kind === 'counter')
    expect(['stunned', 'out', 'off balance'].some(has) || (total ?? 3) < 3, text).toBe(false);
  if (strikes) expect(has('pinned'), text).toBe(false);
  if (kind === 'defense' && !text.includes('passive'))
    expect(has('all-out attack') || has('pinned'), text).toBe(false);
  if (text.includes('retreats')) expect(has('stunned') || has('held') || has('kneeling'), text).toBe(false);
}

test('no illegal action is taken, and every target number is the sum of its terms', () => {
  forAny(50, (scenario) => {
    const setup = setupFor(martial, scenario);
    for (let index = 0; index < 3; index++) {
      const { events } = replayDuel(martial, setup, [1, 2, 3, 4], index);
      for (const event of events) checkStep(event);
    }
  });
}, 60_000);

test('nothing banned is used, and the fates of attacks add up to 1', async () => {
  for (const scenario of fc.sample(anyScenario, { seed: 4, numRuns: 12 })) {
    const [{ options, sides }] = await playScenario(martial, { ...scenario, duels: 50 });
    for (const name of scenario.rules.banned)
      expect([options.a[name], options.b[name]]).toEqual([undefined, undefined]);
    const fates = martial.metrics
      .filter(({ role }) => role === 'fate')
      .map(({ name }) => sides.a[name]?.value);
    if (sides.a.attacks!.value > 0) expect(fates.reduce((sum, fate) => sum! + fate!)).toBeCloseTo(1, 4);
  }
}, 60_000);
