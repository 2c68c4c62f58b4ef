import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { checkConformance, checkMirror, playScenario, ScriptedDuel } from '../engine/testing/index.ts';
import { Outcome } from '../library/index.ts';
import { TOY_SCENARIO as scenario, TOY_CODE } from './toy.fixture.ts';
import toy from './toy-duel.ts';

describe('the toy duel', () => {
  // The exact values were worked out with icepool.
  test.each([
    [12, 0.7297230699],
    [15, 0.7445836655],
  ])('with %i HP each, the starter wins %f of duels', async (hp, exact) => {
    const text = `${scenario.replaceAll('hp: 12', `hp: ${hp}`)}duels: 2000000`;
    const [{ sides }] = await playScenario(toy, text);
    expect(sides.a.win_rate.low).toBeLessThan(exact);
    expect(sides.a.win_rate.high).toBeGreaterThan(exact);
    expect(sides.a.win_rate.high - sides.a.win_rate.low).toBeLessThan(0.0013);
  });

  test('an attack must hit and get past the defense', () => {
    const duel = new ScriptedDuel(toy, scenario);
    expect(duel.round(14, 12, 10)).toBe(Outcome.Ongoing);
    expect(duel.round(13, 10, 6, 13)).toBe(Outcome.Ongoing);
    expect(duel.round(3, 18, 6)).toBe(Outcome.AWins);
    expect([duel.count(0, 'attacks'), duel.count(0, 'hits'), duel.count(1, 'hits')]).toEqual([3, 2, 0]);
  });

  test('conforms, and is fair when the first move alternates', () => {
    checkConformance(toy, scenario);
    checkMirror(toy, scenario.replace('first: a', 'first: alternate'));
  });
});

test('its page shows the very files, and the game is under 80 lines', () => {
  const guide = readFileSync(new URL('../docs/prepare.md', import.meta.url), 'utf8');
  expect(guide).toContain(`\`\`\`ts\n${TOY_CODE}\`\`\``);
  expect(guide).toContain(`\n${scenario}\`\`\``);
  expect(TOY_CODE.split('\n').length).toBeLessThan(80);
});

test('a game that throws in the calling thread, as a shipped one would, names its duel', async () => {
  const start = (duel: number) => (duel === 777 ? JSON.parse('oops') : 0);
  const faulty = {
    ...toy,
    prepare: (setup: any) => (table: any) => ({ ...toy.prepare(setup)(table), start }),
  };
  await expect(playScenario(faulty, scenario)).rejects.toThrow(
    /in duel 777 of starter against second:\n\nSyntaxError/,
  );
});
