import fc from 'fast-check';
import { expect, test } from 'vitest';
import { matchupKey } from '../../engine/dice/key.ts';
import { replayDuel } from '../../engine/duel/replay.ts';
import { sideName } from '../../engine/scenario/scenario.ts';
import { playScenario, setupFor } from '../../engine/testing/index.ts';
import { QUICK_STYLES } from './duel.fixture.ts';
import { arenaOf, between, fighterOf, piece, record, teamOf } from './random.fixture.ts';
import { skirmish } from './ruleset.ts';
import { hasWayIn, wasteIn } from './waste.fixture.ts';

const fighter = fighterOf(['1d6', '1d8+1', '2d6']);
const field = record({
  fighters: record({ p: fighter, q: fighter, r: fighter, s: fighter }),
  sides: fc.tuple(teamOf('p', 'q'), teamOf('r', 's')),
  distance: between(0, 12),
  pieces: fc.array(piece, { maxLength: 8 }),
  rules: record(
    {},
    {
      actions: between(1, 3),
      sight_arc: fc.constantFrom(90, 180, 360),
      boons_last: fc.boolean(),
      disarmed: fc.constant('contests'),
    },
  ),
});

function scenarioOf({ fighters, sides, distance, pieces, rules }, ours, theirs) {
  const cast = Object.entries<any>(fighters).map(([name, keys]) => [
    name,
    { ...keys, ...('pq'.includes(name) ? ours : theirs) },
  ]);
  return {
    max_rounds: 100,
    fighters: Object.fromEntries(cast),
    rules,
    arena: arenaOf(distance, pieces, sides),
    matchups: [sides],
  };
}

/** Duel 0, as `pommel replay` would give it. */
function play(scenario) {
  const setup = setupFor(skirmish, scenario);
  const specOf = (name) => setup.sides.flat().find((spec) => spec.name === name[0])!;
  const reachOf = ({ name, status }) =>
    status.includes('disarmed')
      ? 0
      : Math.max(
          status.includes('one weapon dropped') ? 0 : specOf(name).weapon.reach,
          specOf(name).off_hand?.reach ?? 0,
        );
  const [a, b] = scenario.matchups[0].map(sideName);
  const duel = replayDuel(skirmish, setup, matchupKey(1, a, b), 0);
  return { ...duel, specOf, rules: setup.rules, isStuck: (view, me) => hasWayIn(view, me, reachOf) };
}

function faultsOfFight(scenario) {
  const { events, winner, view, specOf, rules, isStuck } = play(scenario);
  const faults = [...wasteIn(events, specOf, rules)];
  for (const event of events) {
    if (event.kind !== 'wait' || specOf(event.text).tactic.name !== 'plain' || event.round > 20) continue;
    const me = event.view!.figures.find(({ name }) => event.text === `${name} does nothing.`);
    if (isStuck(event.view, me)) faults.push(['plain waits with a way in', event]);
  }
  const isIdle = winner === 'timeout' && events.every(({ kind, round }) => kind !== 'attack' || round < 90);
  const wasJoined = events.some(({ text }) => / attacks (?!the terrain)/.test(text));
  if (isIdle && (wasJoined || view!.figures.some((me) => isStuck(view, me))))
    faults.push(['a stand-off', events.at(-1)]);
  return faults.map(([kind, { round, text }]) => `${kind}: round ${round}, ${text}`);
}

/** Side a walks up to a side that stands still, and nobody attacks. */
function marchOf(one, tactic) {
  const rules = { banned: ['attack'] };
  return { ...scenarioOf(one, { tactic, rules }, { tactic: { actions: ['wait'] }, rules }), max_rounds: 50 };
}

function faultsOfMarch(scenario) {
  const { view, isStuck } = play(scenario);
  return view!.figures
    .filter((me) => me.side === 0 && isStuck(view, me))
    .map(({ name }) => `never arrives: ${name}`);
}

const holds = (...property) => fc.assert((fc.property as any)(...property), { seed: 7, numRuns: 35 });

test.each(QUICK_STYLES)('under %s, no fight stalls, and no action or point goes on nothing', (tactic) => {
  holds(field, fc.constantFrom(tactic, tactic, ...QUICK_STYLES), (one, other) => {
    expect(faultsOfFight(scenarioOf(one, { tactic }, { tactic: other }))).toEqual([]);
  });
});

test.each(QUICK_STYLES)('under %s, every fighter that has a way to the enemy gets there', (tactic) => {
  holds(field, (one) => void expect(faultsOfMarch(marchOf(one, tactic))).toEqual([]));
});

test('under plain, each rogue more beats a pikeman far more often', async () => {
  const played = await playScenario(skirmish, {
    duels: 2000,
    arena: { distance: 3 },
    fighters: {
      rogue: { wounds: 11, weapon: { reach: 1, damage: '1d4+1' }, tactic: 'plain' },
      pikeman: {
        weapon_skill: 5,
        weapon: { reach: 3, damage: '3d4' },
        armor: { save: 5, points: 2 },
        tactic: 'plain',
      },
    },
    matchups: [1, 2, 3].map((size) => [Array(size).fill('rogue'), 'pikeman']),
  });
  const [one, two, three] = played.map(({ sides }) => sides.a.win_rate!.value);
  // Two that came one after the other, each to a fresh pikeman, would already do this well.
  expect(two).toBeGreaterThan(1 - (1 - one) ** 2);
  expect(three).toBeGreaterThan(1 - (1 - one) * (1 - two));
});
