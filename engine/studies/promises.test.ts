import { expect, test } from 'vitest';
import { resolve } from '../scenario/resolve.ts';
import { estimateQuestion, positionInBand, questionsOf } from './promises.ts';
import { planVariants } from './variants.ts';
import { wager, wagerDraft, wagerRunner } from './wager.fixture.ts';

const draft = wagerDraft(`
fighters: { x: { power: 14 }, y: { power: 10 }, z: { power: 8 } }
expect:
  - { between: [45%, 55%] }
  - { matchup: [z, x], between: [30%, 35%] }
  - { matchup: [x, y], metric: rounds, between: [0, 2] }
  - { metric: strength, between: [40%, 60%] }
  - { metric: strength, fighter: y, between: [0, 1] }
`);
const questions = questionsOf(wager, resolve(draft));

test('a promise becomes one question per matchup, or per fighter for strength', () => {
  expect(questions.map(({ subject: { between, ...subject } }) => subject)).toEqual([
    { metric: 'win_rate', matchup: ['x', 'y'], side: 'a' },
    { metric: 'win_rate', matchup: ['x', 'z'], side: 'a' },
    { metric: 'win_rate', matchup: ['y', 'z'], side: 'a' },
    { metric: 'win_rate', matchup: ['x', 'z'], side: 'b' },
    { metric: 'rounds', matchup: ['x', 'y'] },
    ...['x', 'y', 'z', 'y'].map((fighter) => ({ metric: 'strength', fighter })),
  ]);
  expect(questions.map(({ promise }) => promise)).toEqual([0, 0, 0, 1, 2, 3, 3, 3, 4]);
  expect(questions[7].matchups).toEqual([1, 2]);
});

test('each answer holds the exact value, and there is none before any duel', async () => {
  const { trials } = planVariants(draft, []);
  const read = () =>
    questions.map((one) => estimateQuestion(wager, one, (at) => trials[at].tallies[0], 0.001));
  expect(new Set(read())).toEqual(new Set([null]));
  await wagerRunner().play(trials, 50_000);
  [0.62, 0.68, 0.56, 0.32, 1, 0.65, 0.47, 0.38, 0.47].forEach((exact, at) => {
    expect(positionInBand(read()[at], [exact, exact])).toBe('unsettled');
    expect(positionInBand(read()[at], [exact - 0.02, exact + 0.02])).toBe('inside');
    expect(positionInBand(read()[at], [exact + 0.02, 2])).toBe('below');
    expect(positionInBand(read()[at], [0, exact - 0.02])).toBe('above');
  });
});
