import { expect, test } from 'vitest';
import { armed, buys, IDLE, stage, wallAt } from '../duel.fixture.ts';

const WALKS = { tactic: { actions: ['move', 'wait'] } };
const rounds = (duel, count) => Array.from({ length: count }, () => duel.round());

test('A3: the sides start abreast and facing, by default the longest reach apart', () => {
  const { figures } = stage([{}, armed([], 3)], [{}, {}, {}]).state.view();
  expect(figures.map(({ x, y, facing }) => [x, y, facing])).toEqual([
    [-2, 0.5, 0],
    [-2, -0.5, 0],
    [2, -1, 180],
    [2, 0, 180],
    [2, 1, 180],
  ]);
});

test('A3: nobody reaches through terrain, even at the seam between two pieces', () => {
  const terrain = [0, -3].map((y) => ({ x: -0.25, y, width: 0.5, height: 3 }));
  const duel = stage({ ...armed([], 3), move: 0 }, IDLE, { arena: { distance: 2, terrain } });
  duel.round();
  expect(duel.a.engaged).toBe(0);
});

test('A3: a corner that would block a Step blocks reach too, so the shorter weapon can still move', () => {
  const terrain = [{ x: -0.5, y: 0.25, width: 1, height: 3 }];
  const duel = stage(WALKS, { ...IDLE, ...armed([], 3) }, { arena: { distance: 3, terrain } });
  expect(duel.a.engaged).toBe(0);
  duel.round();
  expect(duel.a.engaged).toBe(duel.b.bit);
  expect(duel.a.y).toBeLessThanOrEqual(-0.24);
});

test('A3: two that meet base to base at a corner are engaged, since neither could pass', () => {
  // The corner is at the origin, and the way from one center to the other is too near it for a base.
  const duel = stage(WALKS, IDLE, { arena: { distance: 8, terrain: [{ x: 0, y: 0, width: 2, height: 2 }] } });
  const meet = (apart) => {
    Object.assign(duel.a, { x: -0.5, y: 0.1 + apart });
    Object.assign(duel.b, { x: 0.3, y: -0.5 });
    duel.state.field.surveyAll();
    return duel.a.engaged;
  };
  expect([meet(0), meet(0.1)]).toEqual([duel.b.bit, 0]);
});

test('A3: a fighter finds its way out of a dead end', () => {
  const cup = [wallAt(-1), { x: -8, y: 2, width: 8, height: 1 }, { x: -8, y: -3, width: 8, height: 1 }];
  const duel = stage(WALKS, IDLE, { arena: { distance: 6, terrain: cup } });
  rounds(duel, 3);
  expect(duel.gap()).toBeCloseTo(1);
  expect(duel.a.engaged).toBe(duel.b.bit);
});

test('A3: friends work round each other until six have reached one enemy', () => {
  const duel = stage(Array(6).fill(WALKS), IDLE, { arena: { distance: 6 } });
  rounds(duel, 4);
  expect(duel.b.engaged).toBe(0b111111);
});

test('A3: two abreast in a narrow lane both advance', () => {
  const terrain = [1.25, -2.25].map((y) => ({ x: -20, y, width: 40, height: 1 }));
  const duel = stage([WALKS, WALKS], IDLE, { arena: { distance: 4, terrain } });
  duel.round();
  expect(Math.min(duel.fighters[0].x, duel.fighters[1].x)).toBeGreaterThan(-0.5);
});

test('A4: two are engaged when either has the other in reach', () => {
  stage({ tactic: buys() }, { ...IDLE, ...armed([], 3) }).round(5, 5);
});

test('A5: the sides alternate, and the larger one finishes the round', () => {
  const duel = stage([IDLE, IDLE, IDLE, IDLE], [IDLE, IDLE], { arena: { first: 'b' } });
  duel.round();
  expect(duel.steps.map(({ text }) => text.slice(0, 2))).toEqual(['b0', 'a0', 'b1', 'a1', 'a2', 'a3']);
});

test('A5: the next fighter takes the turn of one that is out', () => {
  const duel = stage(
    [{ tactic: { targets: ['weakest'], otherwise: 'plain' } }, IDLE],
    [{ ...IDLE, wounds: 1 }, IDLE],
    { arena: { distance: 0.5 } },
  );
  duel.round(3, 1, 1);
  expect(duel.kinds('wait').map(({ text }) => text.slice(0, 2))).toEqual(['b1', 'a1']);
});

test('A5: "alternate" goes by the index of the duel', () => {
  const { state } = stage({}, {}, { arena: { first: 'alternate' } });
  expect([0, 1, 2, 3].map((index) => state.start(index))).toEqual([0, 1, 0, 1]);
});

test('A5: a move is up to `move` yards, and ends on engagement', () => {
  const duel = stage({ move: 3, tactic: buys() }, { ...IDLE, ...armed([], 2) }, { arena: { distance: 10 } });
  duel.round();
  expect(duel.gap()).toBe(4);
  duel.round(5, 5);
  expect(duel.gap()).toBe(2);
});

test('A5: an engaged fighter cannot move, and attacks only once', () => {
  const duel = stage({ tactic: { actions: [{ do: 'move', direction: 'away' }, 'attack'] } }, IDLE, {
    rules: { actions: 5 },
  });
  duel.round(5, 5);
  expect(duel.gap()).toBe(1);
});

test('A5: an action left after a lost attack gets the attacker up again', () => {
  const crippler = { ...armed(['cripple']), tactic: { ...buys('cripple'), actions: ['wait'] } };
  const after = (actions) => {
    const duel = stage({}, crippler, { rules: { actions } });
    duel.round(1, 5);
    return duel.a.prone;
  };
  expect([after(1), after(2)]).toEqual([1, 0]);
});

test('A6: with a wide sight arc a Parry goes further round, and with all-round sight it gains nothing', () => {
  const parrier = { ...armed(['parry']), tactic: buys('parry') };
  const offGuard = (sight_arc, ...rolls) => {
    const duel = stage(parrier, IDLE, { rules: { sight_arc } });
    duel.round(2, 1);
    duel.round(...rolls);
    return duel.count(1, 'off_guard');
  };
  expect([offGuard(200, 5, 5, 5), offGuard(360, 5, 5)]).toEqual([1, 0]);
});

test('A5, A6: a move round an enemy engages it from outside its sight, and it is off guard from the next activation', () => {
  const flanks = { tactic: { actions: [{ do: 'move', direction: 'around' }, 'wait'] } };
  const duel = stage(flanks, { tactic: buys() }, { arena: { distance: 2 } });
  duel.round(9, 3, 3);
  const { a, b } = duel;
  expect(duel.gap()).toBeCloseTo(1);
  expect((Math.atan2(Math.abs(a.y - b.y), b.x - a.x) * 180) / Math.PI).toBeCloseTo(46);
  // The third side of a triangle with sides of 3 and 2 yards, 46 degrees apart.
  expect(duel.kinds('move')[0].text).toBe('a0 moves 2.2 yards round b0, and is engaged.');
  expect(duel.count(1, 'off_guard')).toBe(1);
});

test.each([90, 180, 270, 358])(
  'A5: a move round an enemy stays clear of it until past a sight arc of %i',
  (sight_arc) => {
    const flanks = { move: 20, tactic: { actions: [{ do: 'move', direction: 'around' }, 'wait'] } };
    const duel = stage(flanks, IDLE, { rules: { sight_arc }, arena: { distance: 1.5 } });
    duel.round();
    const { a, b } = duel;
    expect(duel.gap()).toBeCloseTo(1);
    expect((Math.atan2(Math.abs(a.y - b.y), b.x - a.x) * 180) / Math.PI).toBeCloseTo(sight_arc / 2 + 1);
  },
);

test('a fighter may start wounded, prone and disarmed, and starts every duel so', () => {
  const duel = stage({ start: { wounds_lost: 5, prone: true, disarmed: true } });
  const opening = duel.state.view().figures[0];
  expect(opening).toMatchObject({ health: 15, fullHealth: 20, status: ['prone', 'disarmed'] });
  expect(duel.state.health(0)).toBe(1);
  duel.round();
  expect(duel.steps.map(({ kind }) => kind)).toEqual(['stand', 'pick_up', 'wait']);
  duel.state.start(1);
  expect(duel.state.view().figures[0]).toEqual(opening);
});

test('A5: closing the last sliver of a gap takes no action, and any longer move takes one', () => {
  const kinds = (distance, ...rolls) => {
    const duel = stage({}, IDLE, { rules: { actions: 1 }, arena: { distance } });
    duel.round(...rolls);
    return duel.kinds('edge', 'move', 'attack').map(({ kind }) => kind);
  };
  expect([kinds(1.2, 5, 5), kinds(1.25)]).toEqual([['edge', 'attack'], ['move']]);
});

test('A5: a fighter whose friends fill the near gap in a wall goes round to the far one', () => {
  const terrain = [
    { x: -0.5, y: 0.5, width: 1, height: 5 },
    { x: -0.5, y: -30.5, width: 1, height: 30 },
  ];
  const duel = stage([WALKS, WALKS, WALKS], IDLE, { arena: { distance: 3, terrain } });
  rounds(duel, 5);
  expect(duel.b.engaged).toBe(0b111);
});

test('A5: one with no way past its friends queues, and spends no action on it', () => {
  const terrain = [0.5, -1.5].map((y) => ({ x: -1, y, width: 90, height: 1 }));
  const duel = stage([WALKS, WALKS], IDLE, { arena: { distance: 8, terrain } });
  rounds(duel, 3);
  const moves = duel.kinds('move').length;
  rounds(duel, 3);
  expect([duel.kinds('move').length, duel.fighters[0].engaged & duel.fighters[1].engaged]).toEqual([
    moves,
    0,
  ]);
});

test('A5: a prone fighter cannot move', () => {
  const tactic = { actions: [{ do: 'move', direction: 'away' }, 'wait'] };
  const duel = stage({ start: { prone: true }, tactic }, IDLE, { arena: { distance: 3 } });
  duel.round();
  expect(duel.gap()).toBe(3);
});
