import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { matchupKey } from '../../engine/dice/key.ts';
import { replayDuel } from '../../engine/duel/replay.ts';
import { ChunkPlayer } from '../../engine/runner/chunk.ts';
import { Memo } from '../../engine/tactics/memo.ts';
import { checkConformance, checkMirror, playScenario, setupFor } from '../../engine/testing/index.ts';
import { QUICK_STYLES } from './duel.fixture.ts';
import { METRICS } from './metrics.ts';
import { ACTION_NAMES, COMBAT_RULES, RULE_NAMES } from './options.ts';
import { arenaOf, between, fighterOf, piece, record, teamOf } from './random.fixture.ts';
import { skirmish } from './ruleset.ts';
import { FACTS } from './tactics/facts.ts';

const some = (keys) => record({}, keys);
const list = (item, maxLength) => fc.array(item, { maxLength });

const when = fc.constantFrom(
  ...Object.entries(FACTS).flatMap(([name, fact]) =>
    'flag' in fact ? [name, `not ${name}`] : [`${name} > 1`],
  ),
);
const entry = (...plain) =>
  fc
    .tuple(fc.constantFrom(...plain), some({ when }))
    .map(([one, more]) => ({ ...(typeof one === 'string' ? { do: one } : one), ...more }));
const tactic = fc.oneof(
  fc.constantFrom(...QUICK_STYLES),
  some({
    actions: list(
      entry(
        ...ACTION_NAMES,
        'wait',
        { do: 'move', direction: 'away' },
        { do: 'move', direction: 'through' },
        { do: 'move', direction: 'around' },
        { do: 'move', direction: 'short' },
      ),
      3,
    ),
    spending: list(
      entry(
        ...RULE_NAMES,
        'stop',
        { do: 'step', direction: 'away' },
        { do: 'parry', direction: 'left' },
        { do: 'parry', direction: 'right' },
        { do: 'strike', with: 'off_hand' },
        { do: 'step', times: 1 },
        { do: 'push', times: 1 },
        { do: 'strike', times: 1 },
      ),
      8,
    ),
    targets: list(entry('nearest', 'weakest', 'strongest', 'busiest'), 2),
    otherwise: fc.constantFrom('smart', 'plain'),
  }),
);
const banned = fc.subarray([...RULE_NAMES, ...ACTION_NAMES], { maxLength: 2 });
const fighter = fighterOf(
  ['1d6', '2d6+1', '1d4-2', '3', '5d8', 'd6!', '2*(1d4-2)+4dF', '3d6kh2'],
  { weapon_skill: between(-2, 8), wounds: between(1, 40), move: between(0, 7), tactic },
  {
    armor: some({ save: between(1, 7), points: between(0, 6) }),
    shield: some({ save: between(2, 6) }),
    rules: some({ banned }),
    start: some({ wounds_lost: between(0, 9), prone: fc.boolean(), disarmed: fc.boolean() }),
  },
).filter(({ wounds, start }) => wounds > (start?.wounds_lost ?? 0));
const rules = some({
  check: fc.constantFrom('1d6', '1d20', '3d6', '1d100', '6d6-9', '2d6!', '4dF', '8d6>=4'),
  shred: fc.constantFrom('1d3', '2', '1d4!-2'),
  actions: between(1, 4),
  sight_arc: between(1, 360),
  armor_points: fc.constantFrom('pool', 'reduction'),
  disarmed: fc.constantFrom('helpless', 'contests'),
  boons_last: fc.boolean(),
  costs: some(
    Object.fromEntries(RULE_NAMES.map((name) => [name, fc.constantFrom(0, 1, 3, 'rch', 'rch-1', '2*rch+1')])),
  ),
  banned,
});
const side = teamOf('p', 'q', 'r');
const sides = fc.oneof(fc.constant([['p'], ['q']]), fc.tuple(side, side));

function scenarioOf([p, q, r, rules, matchup, distance, pieces]) {
  const arena = arenaOf(distance, pieces, matchup);
  return { max_rounds: 15, fighters: { p, q, r }, rules, arena, matchups: [matchup] };
}
const scenario = fc
  .tuple(fighter, fighter, fighter, rules, sides, between(0, 9), list(piece, 6))
  .map(scenarioOf);
const holds = (arbitrary, check, numRuns) => fc.assert(fc.property(arbitrary, check), { seed: 7, numRuns });

test('every duel ends, is the same traced and untraced, and leaves no state behind', () => {
  holds(scenario, (one) => checkConformance(skirmish, one, 3), 30);
});

test('a mirror match on open ground is fair', () => {
  holds(
    scenario,
    (one) => checkMirror(skirmish, { ...one, arena: { distance: one.arena.distance } }, 300),
    15,
  );
});

test('plain plays, and is counted, exactly as the list that spells it out', () => {
  const listed = {
    actions: ['stand', 'pick_up'],
    spending: [{ do: 'strike', with: 'weapon' }],
    otherwise: 'plain',
  };
  const tallyOf = (one, tactic) => {
    const fighters = Object.fromEntries(
      Object.entries<any>(one.fighters).map(([name, keys]) => [name, { ...keys, tactic }]),
    );
    const setups = [JSON.stringify(setupFor(skirmish, { ...one, fighters }))];
    return new ChunkPlayer(skirmish).play({ key: matchupKey(1, 'a', 'b'), setups, from: 0, to: 8 }).tallies;
  };
  holds(scenario, (one) => void expect(tallyOf(one, 'plain')).toEqual(tallyOf(one, listed)), 60);
});

test('one against one, a remembered step plays and is counted as it is in a replay', () => {
  const steady = fc.constantFrom('smart', 'plain');
  const pair = fc.tuple(scenario, steady, steady).map(([one, first, second]) => ({
    ...one,
    fighters: { p: { ...one.fighters.p, tactic: first }, q: { ...one.fighters.q, tactic: second } },
    arena: first === 'plain' && second === 'plain' ? one.arena : { distance: one.arena.distance * 0.7 },
    matchups: [['p', 'q']],
  }));
  holds(pair, (one) => checkConformance(skirmish, one, 12), 80);
});

test('two runs that take turns with one matchup each get their own counts, whatever is forgotten on the way', () => {
  const fighter = { weapon: { damage: '1d6', rules: ['parry', 'cleave'] }, armor: { points: 3 } };
  const setup = JSON.stringify(setupFor(skirmish, { fighters: { a: fighter, b: fighter } }));
  const play = (...setups) =>
    new ChunkPlayer(skirmish).play({ key: matchupKey(1, 'a', 'b'), setups, from: 0, to: 300 }).tallies;
  const [alone] = play(setup);
  for (const tally of play(setup, setup)) expect({ ...tally, cross: [] }).toEqual(alone);
  const isFull = vi.spyOn(Memo.prototype, 'isFull', 'get').mockReturnValue(true);
  expect(play(setup)).toEqual([alone]);
  isFull.mockRestore();
});

/** Reads a replay as a referee would, from its words and its pictures alone. */
function referee(one, index) {
  const setup = setupFor(skirmish, one);
  const specs = setup.sides.flat();
  let [points, actions, attacks, actor] = [0, 0, 0, ''];
  const { events } = replayDuel(skirmish, setup, matchupKey(1, 'a', 'b'), index);
  for (const { kind, rule, text, view, round } of events) {
    const { figures, obstacles = [] } = view!;
    const doer = figures.findIndex(({ name }) => text.startsWith(`${name} `));
    const isRule = COMBAT_RULES.some(({ name }) => name === kind);
    const isAction = (ACTION_NAMES as string[]).includes(kind) && rule !== 'S15';
    if (kind === 'win') points = Number(/wins (\d+)/.exec(text)![1]);
    if (isRule) points -= Number(/for (\d+) point/.exec(text)![1]);
    if (isAction) {
      if (actor !== `${round} ${doer}`) [actor, actions, attacks] = [`${round} ${doer}`, 0, 0];
      actions++;
      attacks += +(kind === 'attack');
    }
    const faults: string[] = [];
    if (points < 0 || actions > setup.rules.actions || attacks > 1) faults.push('overspent');
    if (isRule || isAction) {
      const { weapon, off_hand, rules } = specs[doer];
      const option = text.includes('attacks the terrain') ? 'attack_terrain' : kind;
      const unarmed = figures[doer].status.includes('disarmed');
      const owned = [
        'step',
        'push',
        ...(unarmed ? [] : ['strike', ...weapon.rules, ...(off_hand?.rules ?? [])]),
      ];
      if ([...setup.rules.banned, ...(rules?.banned ?? [])].includes(option as never)) faults.push('banned');
      if ((isRule && !owned.includes(kind)) || (kind === 'attack' && unarmed)) faults.push('not its rule');
      if (figures[doer].health === 0) faults.push('out');
      const victim = figures.find(({ name }) => text.includes(` hits ${name} with`));
      const gap = victim ? Math.hypot(victim.x - figures[doer].x, victim.y - figures[doer].y) - 1 : 0;
      if (gap > Math.max(weapon.reach, off_hand?.reach ?? 0) + 0.01 || victim?.health === 0)
        faults.push('out of reach');
    }
    const standing = figures.filter(({ health }) => health > 0);
    for (const { x, y, name } of standing) {
      if (standing.some((other) => other.name !== name && Math.hypot(other.x - x, other.y - y) < 0.99))
        faults.push('on a base');
      if (
        obstacles.some(
          (box) =>
            x > box.x - 0.49 &&
            x < box.x + box.width + 0.49 &&
            y > box.y - 0.49 &&
            y < box.y + box.height + 0.49,
        )
      )
        faults.push('in terrain');
    }
    if (faults.length > 0) throw new Error(`${faults}: ${text}`);
  }
  return events.map(({ kind }) => kind);
}

test('nobody overspends, uses what it lacks, or stands in a wall or on a base', () => {
  const seen = new Set();
  holds(scenario, (one) => referee(one, 0).every((kind) => seen.add(kind)), 70);
  // `smart` seldom buys a Bash, as a Step opens the gap for as little.
  const basher = { weapon: { damage: '1d6', rules: ['bash'] }, tactic: { spending: ['bash'] } };
  for (const kind of referee({ max_rounds: 15, fighters: { p: basher, q: basher } }, 0)) seen.add(kind);
  expect([...seen]).toEqual(expect.arrayContaining([...RULE_NAMES, 'stand', 'pick_up', 'move', 'attack']));
});

test("the fates of a side's attacks add up to 1", async () => {
  const fighters = {
    a: { weapon: { damage: '1d6', rules: 'parry' }, armor: { save: 5 } },
    b: { weapon: { reach: 2, damage: '2d6' } },
  };
  const [{ sides }] = await playScenario(skirmish, { duels: 500, fighters });
  const fates = METRICS.filter(({ role }) => role === 'fate').map(({ name }) => sides.b[name]!.value);
  expect(Math.min(...fates)).toBeGreaterThan(0);
  expect(fates.reduce((sum, rate) => sum + rate)).toBeCloseTo(1, 4);
});
