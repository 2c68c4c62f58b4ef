import { expect, test } from 'vitest';
import { inlineBackend } from '../runner/chunk.ts';
import { Runner } from '../runner/runner.ts';
import { draftOf } from '../testing/scenarios.ts';
import { studyCoach } from './coach.ts';
import { wager, wagerDraft, wagerRunner } from './wager.fixture.ts';

const coach = (scenario, focus?) => studyCoach(wagerDraft(`duels: 20000\n${scenario}`), wagerRunner(), focus);
const holds = ({ low, high }, exact) =>
  expect([low - 0.003 <= exact, exact <= high + 0.003]).toEqual([true, true]);

test('climbs several steps out of a bad tactic, past tactics that are refused, and leaves a good one alone', async () => {
  // With no default tactic to go back to, there is no short cut.
  const strict = { ...wager, fighter: wager.fighter.extend({ tactic: wager.fighter.shape.tactic.unwrap() }) };
  const draft = draftOf(strict, 'duels: 20000\nfighters: { x: { tactic: { drill: 1 } }, y: { tactic: {} } }');
  const { fighters, matchups, coached, replies } = await studyCoach(draft, wagerRunner());
  expect(fighters[0].changes).toEqual(Array(4).fill('drill more'));
  expect(fighters).toMatchObject([
    { name: 'x', opponent: 'y', side: 'a', tactic: { drill: 5 }, finished: true },
    {
      name: 'y',
      opponent: 'x',
      side: 'b',
      tactic: { drill: 5 },
      changes: [],
      gain: { value: 0, low: 0, high: 0 },
    },
  ]);
  holds(fighters[0].gain, 0.16);
  holds(matchups[0].sides.a.win_rate, 0.34);
  holds(coached[0].sides.a.win_rate, 0.5);
  expect(replies[0].ending).toBe('settled');
});

test('combines changes, and shows both sides coached at once', async () => {
  const { fighters, coached } = await coach(`
rules: { stances: true }
fighters: { x: { tactic: { drill: 3, stance: paper } }, y: { tactic: { drill: 4, stance: scissors } } }`);
  expect(fighters.map(({ tactic }) => tactic)).toEqual([
    { stance: 'rock', drill: 5 },
    { stance: 'scissors', drill: 5 },
  ]);
  holds(fighters[0].gain, 0.48);
  holds(fighters[1].gain, 0.04);
  holds(coached[0].sides.a.win_rate, 0.7);
});

test('says when best replies go in a circle', async () => {
  const { replies } = await coach('rules: { stances: true }\nfighters: { x: {}, y: {} }');
  expect(replies[0]).toMatchObject({ ending: 'circle', again: 1 });
  expect(replies[0].steps.map(({ name, tactic }) => `${name} ${tactic.stance}`).join(', ')).toBe(
    'x paper, y scissors, x rock, y paper, x scissors, y rock, x paper',
  );
});

test('a mirror match coaches one side only', async () => {
  const { fighters, coached } = await coach('fighters: { x: { tactic: { drill: 2 } } }\nmatchups: [[x, x]]');
  expect(fighters).toMatchObject([{ name: 'x', opponent: 'x', side: 'a' }]);
  holds(fighters[0].gain, 0.12);
  holds(coached[0].sides.a.win_rate, 0.5);
});

test('an opponent that extends the fighter keeps its own play, and is named', async () => {
  const { fighters } = await coach('fighters: { x: { tactic: { drill: 2 } }, y: { extends: x } }');
  expect(fighters.map(({ heirs }) => heirs)).toEqual([['y'], []]);
  holds(fighters[0].gain, 0.12);
});

test('narrowing a roster to a matchup or a fighter leaves its numbers as they were', async () => {
  const scenario = `
weapons: { axe: { bonus: 1 }, club: { bonus: 0 }, pike: { bonus: 2 } }
fighters: { hero: { tactic: { drill: 4 } } }
roster: { wielder: hero }`;
  const gains = async (focus?) =>
    (await coach(scenario, focus)).fighters.map(
      ({ name, opponent, gain }) => `${name} ${opponent} ${gain.value}`,
    );
  const all = await gains();
  expect(all).toHaveLength(6);
  expect(await gains({ matchup: 'pike,club' })).toEqual(all.slice(4));
  expect(await gains({ fighter: 'club' })).toEqual([all[1], all[4]]);
  await expect(gains({ fighter: 'clubb' })).rejects.toThrow(/Did you mean "club"/);
});

test('gains that are only luck are not reported', async () => {
  // Each stance draws its dice differently, and none is better.
  const noisy = {
    ...wager,
    prepare: (setup) => (table) => {
      const duel = wager.prepare(setup)(table);
      const turns = setup.sides[0][0].tactic.stance.length;
      return {
        ...duel,
        playRound() {
          for (let turn = 0; turn < turns; turn++) table.dice.nextTurn();
          return duel.playRound();
        },
      };
    },
  };
  for (let seed = 0; seed < 20; seed++) {
    const draft = draftOf(noisy, { seed, duels: 1000, fighters: { x: {}, y: {} } });
    const { fighters, duels } = await studyCoach(draft, new Runner(inlineBackend(noisy)));
    expect(fighters[0].gain.value).toBe(0);
    expect(duels).toBeLessThan(330_000);
  }
});

test('stays within 20 million duels, however many are asked for', async () => {
  const draft = wagerDraft('duels: 1000000000\nfighters: { x: { tactic: { drill: 4 } }, y: {} }');
  expect((await studyCoach(draft, wagerRunner())).duels).toBeLessThanOrEqual(20_000_000);
});

test('a ruleset that offers no tactics is told so', async () => {
  const draft = draftOf({ ...wager, tacticChanges: undefined }, 'fighters: { x: {}, y: {} }');
  await expect(studyCoach(draft, wagerRunner())).rejects.toThrow(/nothing to coach/);
});

test('an heir can leave out what its parent’s tactic has', async () => {
  const listed = {
    ...wager,
    fighter: wager.fighter.omit({ tactic: true }),
    catalogs: {
      tactics: {
        entry: wager.fighter.shape.tactic.unwrap(),
        fields: ['tactic'],
        presets: { rest: { drill: 0 } },
        defaults: { tactic: 'rest' },
      },
    },
    tacticChanges: () => [{ change: 'forget the drill', tactic: { stance: 'rock' } }],
  };
  const draft = draftOf(listed, 'duels: 20000\nfighters: { x: { tactic: { drill: 2 } }, y: { extends: x } }');
  const { fighters } = await studyCoach(draft, wagerRunner(), { fighter: 'y' });
  expect(fighters[0].tactic).toEqual({ extends: null, stance: 'rock' });
  holds(fighters[0].gain, 0.12);
});
