import { expect, test } from 'vitest';
import { z } from 'zod';
import { rulesetOf } from '../plain/games.fixture.ts';
import { surveyed } from '../scenario/surveyed.ts';
import { draftOf } from '../testing/scenarios.ts';
import { runnerFor } from './toy.fixture.ts';
import { wager, wagerDraft, wagerRunner } from './wager.fixture.ts';
import { studyWorth } from './worth.ts';

const worth = (scenario, focus?) => studyWorth(wagerDraft(scenario), wagerRunner(), focus);
const brief = ({ rules }) =>
  rules.map(
    ({ name, option, verdict, worth }) =>
      `${name} ${option} ${verdict} ${worth && Math.round(worth.value * 100)}`,
  );

test('gives each open rule its exact worth and a verdict, beside its use', async () => {
  const result = await worth(`
fighters:
  x: { tricks: [lunge, jab, flourish, stumble, bow, glare, breathe] }
  y: { tricks: [lunge, jab], rules: { banned: [jab] } }`);
  expect(brief(result)).toEqual([
    'x lunge decisive 12',
    'x glare useful 4',
    'x jab useful 2',
    'x flourish worthless 0',
    'x bow unused 0',
    'x stumble harmful -3',
    'x breathe required null',
    'y lunge decisive 12',
  ]);
  expect(result.rules[0]).toMatchObject({ open: 100_000, used: 100_000, duels: 100_000 });
  expect(result.rules[4]).toMatchObject({ open: 100_000, used: 0, worth: { value: 0, low: 0, high: 0 } });
  // One run to count uses, then it again beside six bans. The unused rules get only a short look.
  expect(result.duels).toBe(8 * 100_000 + 3 * 1024);
});

test('an option that is used too seldom to explain what its ban gains is not called misused', async () => {
  expect(brief(await worth('fighters: { x: { tricks: [stumble, dither] }, y: {} }'))).toEqual([
    'x stumble harmful -3',
    'x dither side_effect -5',
  ]);
});

test('in a plain game, the options are the words on offer, and best misuses none', async () => {
  // A gamble wins 30% of duels and loses the rest, and a truce is a draw. So best wins more without the truce.
  const game = rulesetOf({
    fighters: [],
    fighter: z.strictObject({}),
    state: () => ({ hp: 1 }),
    turn(me, foe, { choose, roll }) {
      if (choose(['gamble', 'truce']) === 'truce') me.hp = foe.hp = 0;
      else (roll('d10') <= 3 ? foe : me).hp = 0;
    },
  });
  const worthTo = async (tactic, length) => {
    const draft = surveyed(
      draftOf(game, { ...length, arena: { first: 'a' }, fighters: { x: { tactic }, y: {} } }),
    );
    return brief(await studyWorth(draft, runnerFor(game), { fighter: 'x' }));
  };
  for (const length of [{ exact: true }, { duels: 50_000 }]) {
    expect(await worthTo('best', length)).toEqual(['x gamble unused 0', 'x truce side_effect -30']);
    expect(await worthTo('random', length)).toEqual(['x gamble decisive 15', 'x truce harmful -15']);
  }
});

test('with too few duels, gives no verdict', async () => {
  const { rules } = await worth('duels: 100\nfighters: { x: { tricks: [jab, flourish] }, y: {} }');
  expect(rules.map(({ verdict }) => verdict)).toEqual(['unresolved', 'unresolved']);
});

test('takes the mean over a fighter’s matchups, and names the one where a rule matters most', async () => {
  // Nothing helps against a giant.
  const scenario = 'fighters: { x: { power: 0, tricks: [lunge] }, y: { power: 0 }, giant: { power: 30 } }';
  const result = await worth(scenario, { fighter: 'x' });
  expect(brief(result)).toEqual(['x lunge decisive 6']);
  expect(result.rules[0].most.opponent).toBe('y');
  expect(brief(await worth(scenario, { matchup: 'x,giant' }))).toEqual(['x lunge worthless 0']);
});

test('a rule that matters in one matchup of many is not called worthless', async () => {
  const fighters = { x: { power: 0, tricks: ['jab'] }, y: { power: 0 }, g: { power: 30 }, h: { power: 30 } };
  expect(brief(await worth({ fighters }, { fighter: 'x' }))).toEqual(['x jab situational 1']);
});

test('a ban reaches neither a twin across the field nor an heir', async () => {
  const fighters = 'fighters: { x: { tricks: [lunge] }, y: { extends: x } }';
  expect(brief(await worth(`${fighters}\nmatchups: [[x, x]]`))).toEqual(['x lunge decisive 12']);
  expect(brief(await worth(fighters))).toEqual(['x lunge decisive 12', 'y lunge decisive 12']);
});

test('a teammate’s rule is not put down to the fighter', async () => {
  const result = await worth('fighters: { x: { tricks: [lunge] }, y: {}, z: {} }\nmatchups: [[[x, y], z]]');
  expect(brief(result)).toEqual(['x lunge decisive 12']);
});

test('plays until each worth is within the precision', async () => {
  const { rules } = await worth('precision: 0.3%\nfighters: { x: { tricks: [lunge] }, y: {} }');
  const { low, high } = rules[0].worth;
  expect(high - low).toBeLessThanOrEqual(0.006);
  expect(high - low).toBeGreaterThan(0.005);
});

test('a ruleset with nothing to ban is told so', async () => {
  const draft = draftOf({ ...wager, options: [] }, 'fighters: { x: {}, y: {} }');
  await expect(studyWorth(draft, wagerRunner())).rejects.toThrow(
    /no rules that a fighter can be banned from/,
  );
});
