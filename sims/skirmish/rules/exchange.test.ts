import { expect, test } from 'vitest';
import { armed, buys, IDLE, stage, wallAt } from '../duel.fixture.ts';
import { WAYS } from '../metrics.ts';

const using = (rule, reach = 1, damage = '1d6') => ({ ...armed([rule], reach, damage), tactic: buys(rule) });
const AWAY = { do: 'step', direction: 'away' };
/** It attacks, and then stays where its purchases left it. */
const standing = (fighter) => ({ ...fighter, move: 0 });

test.each([0, 1, 2, 3])(
  'S3: at Rch %i a Strike costs one more than that, and may be bought again',
  (reach) => {
    const duel = stage(armed([], reach, '2d6+1'), IDLE, { arena: { distance: reach } });
    duel.round(1 + reach, 1);
    duel.round(1 + 3 * (reach + 1) - 1, 1, 5, 2);
    expect(duel.b.wounds).toBe(20 - 6 - 3);
  },
);

test('S4: a Step costs 1 and moves a yard, toward the loser as far as its base, or away', () => {
  const toward = stage({ ...armed([], 3), tactic: buys('step') }, IDLE, { arena: { distance: 2.5 } });
  toward.round(3, 1);
  expect(toward.gap()).toBeCloseTo(0.5);
  toward.round(9, 1);
  expect([toward.gap(), toward.b.x, toward.kinds('step').length]).toEqual([0, 1.75, 3]);
  const away = stage(standing({ tactic: buys(AWAY) }));
  away.round(4, 1);
  expect([away.a.x, away.b.x]).toEqual([-4, 1]);
});

test('S4: a Step gains its whole yard past a friend that stands base to base, and the two still face each other', () => {
  const duel = stage(
    [{ tactic: buys('step') }, IDLE],
    { ...IDLE, ...armed([], 4) },
    { arena: { distance: 3 } },
  );
  const [gap, { a, b, fighters }] = [duel.gap(), duel];
  duel.round(3, 1);
  expect(duel.gap()).toBeCloseTo(gap - 2);
  expect(Math.hypot(a.x - fighters[1].x, a.y - fighters[1].y)).toBeGreaterThan(0.999);
  expect([a.facingY / a.facingX, b.facingY / b.facingX]).toEqual(
    Array(2).fill(expect.closeTo((b.y - a.y) / (b.x - a.x))),
  );
});

test('A7: a Step is not bought only to undo the last one, nor for a sliver that changes no reach', () => {
  const there = stage({ tactic: buys({ do: 'step', times: 1 }, AWAY) });
  there.round(9, 1);
  expect(there.kinds('step')).toHaveLength(1);
  const backed = stage({ tactic: buys(AWAY) }, IDLE, { arena: { distance: 0.5, terrain: [wallAt(-2.4)] } });
  backed.round(9, 1);
  expect(backed.kinds('step')).toEqual([]);
});

test('S5: a Push costs 2 and moves the loser a yard, while it is in reach', () => {
  const duel = stage(standing({ ...armed([], 2), tactic: buys('push') }), IDLE, { arena: { distance: 0 } });
  duel.round(4, 1);
  expect([duel.a.x, duel.b.x]).toEqual([-0.5, 1.5]);
  duel.round(20, 1);
  expect(duel.gap()).toBe(3);
});

test('S5: terrain stops a Push, and does not fell the loser', () => {
  const duel = stage({ ...armed([], 3), tactic: buys('push') }, IDLE, {
    arena: { distance: 1, terrain: [wallAt(2)] },
  });
  duel.round(20, 1);
  expect([duel.b.x, duel.b.prone, duel.kinds('push').length]).toEqual([1.5, 0, 1]);
});

test("S11: an Armor Gap costs 1, and only the next set skips the armor's save", () => {
  const gap = { ...armed(['armor_gap']), tactic: buys({ do: 'armor_gap', times: 1 }, 'strike') };
  const duel = stage(gap, { ...IDLE, armor: { save: 2 } });
  duel.round(6, 1, 4, 2);
  expect([duel.b.wounds, duel.count(1, 'saved')]).toEqual([16, 1]);
});

test("S11, A8: an Armor Gap skips neither the shield's save nor Armor Points", () => {
  const gap = { ...armed(['armor_gap']), tactic: buys('armor_gap', 'strike') };
  const duel = stage(gap, { ...IDLE, armor: { save: 2, points: 1 }, shield: { save: 5 } });
  duel.round(7, 1, 5, 4, 3);
  expect([duel.b.wounds, duel.count(1, 'saved')]).toEqual([18, 1]);
});

test.each([
  ['left', -3],
  ['right', 3],
])("S12: a Parry costs 1, keeps the distance, and moves into the loser's %s arc", (direction, y) => {
  const duel = stage({ ...armed(['parry'], 2), tactic: buys({ do: 'parry', direction }) });
  duel.round(2, 1);
  expect([duel.a.x, duel.a.y, duel.b.x, duel.b.facingX]).toEqual([1.5, y, 1.5, -1]);
});

test('S12: a Parry takes what room the side arcs have, and cannot be bought with none', () => {
  const alley = (half) => [half, -half - 1].map((y) => ({ x: -9, y, width: 18, height: 1 }));
  const wide = stage(using('parry'), IDLE, { arena: { terrain: alley(2.3) } });
  wide.round(9, 1);
  expect([wide.gap(), wide.a.x]).toEqual([expect.closeTo(1), expect.closeTo(2)]);
  expect(wide.kinds('parry')).toHaveLength(1);
  const narrow = stage(using('parry'), IDLE, { arena: { terrain: alley(1.5) } });
  narrow.round(9, 1);
  expect(narrow.kinds('parry')).toEqual([]);
});

test('S13: a Sweep costs Rch+1, and damages a fighter in reach that is not the loser', () => {
  const sweeper = {
    ...armed(['sweep'], 2),
    tactic: { ...buys('sweep'), targets: [{ do: 'weakest', when: 'foe.combats == 0 and combats > 0' }] },
  };
  const duel = stage(sweeper, [IDLE, IDLE], { arena: { distance: 1 } });
  duel.round(6, 1, 4);
  expect(duel.fighters.map(({ wounds }) => wounds)).toEqual([20, 20, 16]);
});

test('S13: a Sweep goes on after the loser is out, but never beyond reach', () => {
  const duel = stage(using('sweep'), [{ ...IDLE, wounds: 1 }, IDLE], { arena: { distance: 0.5 } });
  duel.round(5, 1, 1, 4);
  expect(duel.fighters.map(({ wounds }) => wounds)).toEqual([20, 0, 16]);
  const far = { ...IDLE, ...armed([], 3) };
  stage(using('sweep'), [far, far], { arena: { distance: 2 } }).round(20, 1);
});

test('S14: a Disarm costs Rch, and the loser must spend an action on its weapon before it attacks', () => {
  const duel = stage(using('disarm', 2), armed([], 2), { rules: { actions: 1 } });
  duel.round(2, 1, 5, 5);
  duel.round(3, 1);
  expect(duel.steps.slice(-2).map(({ kind }) => kind)).toEqual(['disarm', 'pick_up']);
  duel.round(5, 5, 5, 5);
});

test.each([1, 2])(
  'A9: with %i on its side, a disarmed fighter rolls nothing and has a result of 0',
  (size) => {
    const victim = { weapon_skill: 30, start: { disarmed: true }, tactic: { actions: ['attack', 'wait'] } };
    const duel = stage({}, Array(size).fill(victim), { arena: { distance: 0.5 } });
    duel.round(5, 3, 4);
    expect([duel.results(), duel.b.wounds]).toEqual([[5, 0], 13]);
  },
);

test('A9: under "contests" the disarmed check as usual, cannot attack, and buy only Step and Push', () => {
  const victim = {
    ...armed(['cripple']),
    tactic: { actions: ['attack', 'wait'], spending: ['strike', 'cripple', 'push', 'step'] },
  };
  const duel = stage(using('disarm'), victim, { rules: { disarmed: 'contests' } });
  duel.round(2, 1);
  duel.round(1, 4);
  expect(duel.kinds('step', 'push', 'strike', 'cripple').map(({ kind }) => kind)).toEqual(['step', 'push']);
});

test('A9: a dual wielder fights on with its other weapon, without advantage', () => {
  const dual = {
    off_hand: { reach: 1, damage: '1d6' },
    tactic: { actions: ['attack', 'wait'], otherwise: 'plain' },
  };
  const duel = stage(using('disarm'), dual);
  duel.round(2, 1, 1, 7, 5, 3);
  expect(duel.a.wounds).toBe(17);
});

test('S15: a Prod costs Rch+1, rolls one die fewer, and moves the buyer back a yard', () => {
  const duel = stage(standing(using('prod', 2, '3d6+1')), IDLE, { arena: { distance: 1 } });
  duel.round(6, 1, 2);
  expect([duel.b.wounds, duel.a.x, duel.b.x]).toEqual([17, -2, 1]);
});

test('S15: a Prod with one die deals only its flat bonus', () => {
  const duel = stage(standing(using('prod', 1, '1d6+2')));
  duel.round(9, 1);
  expect(duel.b.wounds).toBe(18);
});

test.each([
  ['1d8+2d6-1', '2d6-1'],
  ['2d6+1d8', '1d6+1d8'],
  ['10-1d4+2d6', '-1d4+1d6+10'],
  ['10-1d4', '-1d4+10'],
  ['2*(1d8+3)', '6'],
  ['2*(2d8+3)', '2*1d8+6'],
  ['4d6kh3', '3d6kh2'],
  ['4d6dl1', '3d6dl1'],
  ['2d6kl1+1', '1'],
  ['2d6dl1', '0'],
  ['6d6>=5', '5d6>=5'],
  ['2d6!', '1d6!'],
])('S15: a Prod with %s rolls %s', (damage, fewer) => {
  expect(`${stage(using('prod', 1, damage)).a.kit.main.prodDamage}`).toBe(fewer);
});

test('A8, S16: damage that rolls below 0 is not a save, and a Shred adds the dice of rules.shred to it', () => {
  const attacker = { ...armed(['shred'], 1, '1d4-1d6'), tactic: buys({ do: 'shred', times: 1 }, 'strike') };
  const duel = stage(attacker, IDLE, { rules: { shred: '2d8kh1' } });
  duel.round(4, 1, -1, 8);
  expect([duel.b.wounds, duel.b.setsSaved]).toEqual([13, 0]);
  expect(duel.kinds('shred')[0].text).toContain('adds 2d8kh1');
});

test('S16: each Shred costs 1, and adds a D3 to the next set only', () => {
  const duel = stage({ ...armed(['shred']), tactic: buys({ do: 'shred', times: 2 }, 'strike') });
  duel.round(7, 1, 4, 3, 2, 1);
  expect(duel.b.wounds).toBe(20 - 9 - 1);
});

test('`times` holds in each matchup that a fighter is in', () => {
  for (const wounds of [20, 21, 20]) {
    const duel = stage({ tactic: buys({ do: 'strike', times: 1 }) }, { ...IDLE, wounds });
    duel.round(9, 1, 3);
    expect(duel.b.wounds).toBe(wounds - 3);
  }
});

test('S16: a Shred adds nothing to the other weapon, and is lost with a set that is saved', () => {
  const spending = [
    { do: 'shred', times: 1 },
    { do: 'strike', with: 'off_hand' },
  ];
  stage({ ...armed(['shred']), off_hand: { damage: '1d4' }, tactic: buys(...spending) }).round(4, 1, 4);
  const duel = stage(
    { ...armed(['shred']), tactic: buys(spending[0], 'strike') },
    { ...IDLE, armor: { save: 5 } },
  );
  duel.round(6, 1, 5, 4, 3);
  expect(duel.b.wounds).toBe(17);
});

test('S17: a Bash costs 1 and moves the enemy a yard', () => {
  const duel = stage(standing(using('bash', 3)), IDLE, { arena: { distance: 1 } });
  duel.round(3, 1);
  expect([duel.b.x, duel.b.prone]).toEqual([3, 0]);
});

test('S17: an enemy that terrain keeps from moving the yard drops prone', () => {
  const duel = stage(using('bash', 3), IDLE, { arena: { distance: 1, terrain: [wallAt(2.5)] } });
  duel.round(2, 1);
  expect([duel.b.x, duel.b.prone]).toEqual([2, 0]);
  duel.round(9, 1);
  expect([duel.b.x, duel.b.prone, duel.count(0, 'knockdowns'), duel.kinds('bash').length]).toEqual([
    2, 1, 1, 2,
  ]);
});

test("S18: a Cleave costs Rch, and destroys the loser's shield or its Armor Points", () => {
  const guarded = { ...IDLE, armor: { save: 5, points: 4 }, shield: { save: 6 } };
  const duel = stage(using('cleave', 2), guarded);
  duel.round(4, 1);
  expect([duel.b.shieldSave, duel.b.armorPoints]).toEqual([7, 4]);
  duel.round(20, 1);
  expect([duel.b.armorPoints, duel.kinds('cleave').length]).toEqual([0, 2]);
  const armor = stage(
    { ...armed(['cleave']), tactic: buys({ do: 'cleave', destroy: 'armor' }, 'strike') },
    guarded,
  );
  armor.round(4, 1, 4, 5, 3);
  expect(armor.b.wounds).toBe(17);
});

test('S19: a Cripple costs Rch, and drops the loser prone', () => {
  const duel = stage(using('cripple', 2));
  duel.round(2, 1);
  expect(duel.b.prone).toBe(0);
  duel.round(3, 1);
  expect([duel.b.prone, duel.count(0, 'knockdowns')]).toEqual([1, 1]);
});

test('A4: a rule that acts on the loser needs it within the reach of the buyer', () => {
  const rules = ['disarm', 'prod', 'bash', 'cleave', 'cripple', 'sweep'];
  const spearman = { ...IDLE, ...armed([], 2), shield: { save: 6 } };
  const duel = stage({ ...armed(rules), tactic: buys('strike', 'push', ...rules) }, spearman);
  duel.round(20, 1);
  expect(duel.steps.slice(-3).map(({ kind }) => kind)).toEqual(['win', 'lapse', 'wait']);
});

test('A7: free rules are bought once, even with no points left, and damage and movement cost at least 1', () => {
  const free = { strike: 0, armor_gap: 0, shred: 'rch-3' };
  const tactic = buys({ do: 'shred', times: 1 }, 'armor_gap', 'strike', 'cripple', 'disarm');
  const duel = stage(
    { ...armed(['cripple', 'disarm', 'armor_gap', 'shred'], 0), tactic },
    { ...IDLE, armor: { save: 6 } },
    { rules: { costs: free }, arena: { distance: 0 } },
  );
  duel.round(3, 1, 2, 2);
  expect(duel.kinds('shred', 'strike', 'cripple', 'disarm', 'armor_gap').map(({ kind }) => kind)).toEqual([
    'shred',
    'armor_gap',
    'strike',
    'cripple',
    'disarm',
  ]);
});

test('A7: points, Armor Gap and Shred lapse with the exchange', () => {
  const tactic = buys({ do: 'strike', when: 'round == 2' }, 'armor_gap', 'shred');
  const duel = stage({ ...armed(['armor_gap', 'shred']), tactic }, { ...IDLE, armor: { save: 6 } });
  duel.round(4, 1);
  duel.round(3, 1, 5, 2);
  expect(duel.b.wounds).toBe(18);
});

test('A7: a boon that would lapse cannot be bought with the points that its damage needs', () => {
  const shredder = { ...armed(['shred']), tactic: buys('shred', 'strike', 'step') };
  const duel = stage(shredder, { ...IDLE, ...armed([], 2) });
  duel.round(6, 1, 4, 1, 1);
  expect(duel.kinds('shred', 'step', 'strike').map(({ kind }) => kind)).toEqual([
    'shred',
    'shred',
    'step',
    'strike',
  ]);
});

test('A7: under boons_last, Armor Gap and Shred wait for the next set, for that set alone, and not for the next duel', () => {
  const tactic = buys({ do: 'strike', when: 'round == 3' }, 'armor_gap', 'shred');
  const duel = stage(
    { ...armed(['armor_gap', 'shred']), tactic },
    { ...IDLE, armor: { save: 2 } },
    { rules: { boons_last: true } },
  );
  duel.round(3, 1);
  duel.round(2, 1);
  expect(duel.state.view().figures[0].status).toEqual(['Armor Gap kept', '2 Shreds kept']);
  // The first set has no save and two D3. The second has a save, which fails, and no D3.
  duel.round(5, 1, 4, 3, 2, 1, 6);
  expect(duel.b.wounds).toBe(20 - 9 - 6);
  duel.round(3, 1);
  duel.state.start(1);
  expect(duel.state.view().figures[0].status).toEqual([]);
});

test('A7: a kept Shred stays with its own weapon when that is dropped', () => {
  const tactic = { ...buys({ do: 'shred', when: 'round == 1' }, 'strike'), actions: ['attack', 'wait'] };
  const dual = { ...armed(['shred']), off_hand: { damage: '1d4' }, tactic };
  const duel = stage(dual, using('disarm'), { rules: { boons_last: true } });
  duel.round(2, 1, 2, 1);
  duel.round(3, 1, 4, 5, 5);
  expect([duel.b.wounds, duel.state.view().figures[0].status]).toEqual([
    16,
    ['one weapon dropped', 'Shred kept'],
  ]);
});

test('A12: points won from terrain buy no Sweep at a fighter, and no boon to keep for one', () => {
  const rules = ['sweep', 'armor_gap', 'shred'];
  const tactic = {
    ...buys('sweep', 'armor_gap', { do: 'shred', times: 1 }),
    actions: ['attack_terrain', 'wait'],
  };
  const duel = stage(
    { ...armed(rules), tactic },
    { ...IDLE, armor: { save: 5 } },
    { rules: { boons_last: true }, arena: { terrain: [wallAt(-3, { wounds: 9 })] } },
  );
  duel.round(20);
  expect(duel.kinds(...rules).map(({ kind }) => kind)).toEqual(['shred']);
  expect([duel.b.wounds, duel.state.view().figures[0].status]).toEqual([20, []]);
});

test.each(['strike', 'sweep', 'prod'])('a duel whose last enemy falls to a %s is won that way', (rule) => {
  const winner = { ...armed(['sweep', 'prod'], 1, '2d6'), tactic: buys(rule) };
  const duel = stage(winner, { ...IDLE, wounds: 1 });
  duel.round(3, 1, 2);
  expect(WAYS[duel.state.way()].name).toBe(rule);
});

test('A7: every cost is a setting', () => {
  const duel = stage(using('disarm', 2), IDLE, { rules: { costs: { disarm: '2*Rch + 1' } } });
  duel.round(5, 1);
  expect(duel.option(0, 'disarm')).toEqual({ open: 0, used: 0 });
  duel.round(6, 1);
  expect(duel.option(0, 'disarm')).toEqual({ open: 1, used: 1 });
});

test.each([
  ['pool', 20 - 0 - 4 - 5],
  ['reduction', 20 - 0 - 2 - 2],
])('A8: Armor Points as a %s', (armor_points, wounds) => {
  const duel = stage({}, { ...IDLE, armor: { points: 3 } }, { rules: { armor_points } });
  duel.round(7, 1, 2, 5, 5);
  expect(duel.b.wounds).toBe(wounds);
});

test("A8: the armor's save comes before the shield's, and a set is at least 0", () => {
  const duel = stage(armed([], 1, '1d6-3'), { ...IDLE, armor: { save: '5+' }, shield: { save: 6 } });
  duel.round(9, 1, 5, 4, 6, 4, 5, 1, 1, 1, 6);
  expect([duel.b.wounds, duel.count(1, 'saved'), duel.count(1, 'unsaved')]).toEqual([17, 2, 2]);
});

test('a ban holds for everyone, or for one fighter', () => {
  const crippler = using('cripple');
  const own = stage({ ...crippler, rules: { banned: ['cripple'] } }, crippler);
  own.round(9, 1, 9, 1);
  expect([own.a.prone, own.b.prone, own.option(0, 'cripple').open]).toEqual([1, 0, 0]);
  stage({}, {}, { rules: { banned: ['strike'] } }).round(9, 1, 9, 1);
  stage({}, { tactic: 'smart' }, { rules: { banned: 'attack' } }).round();
});

test('A7: a Push that terrain cuts to a sliver is not bought, though it would take the loser out of reach', () => {
  const duel = stage({ tactic: buys('push', 'strike') }, IDLE, { arena: { terrain: [wallAt(1.501)] } });
  duel.round(3, 1, 4);
  expect([duel.kinds('push'), duel.b.wounds]).toEqual([[], 16]);
});

test('A12: a Prod is for fighters, and is not bought against terrain', () => {
  const tactic = { actions: ['attack_terrain', 'wait'], ...buys('prod') };
  const duel = stage({ ...armed(['prod'], 1, '2d6'), tactic }, IDLE, {
    arena: { terrain: [wallAt(-3, { wounds: 9 })] },
  });
  duel.round(6);
  expect(duel.kinds('win', 'prod', 'lapse').map(({ kind }) => kind)).toEqual(['win', 'lapse']);
});

test('a replay tells what cut a Push short, the Armor Points left, and the points that lapse', () => {
  const victim = { ...IDLE, armor: { points: 5 } };
  const duel = stage({ tactic: buys({ do: 'strike', times: 1 }, 'push') }, victim, {
    arena: { terrain: [wallAt(2)] },
  });
  duel.round(6, 1, 3);
  expect(duel.kinds('damage')[0].terms.map(({ label }) => label)).toContain('Armor Points, leaving 2');
  expect(duel.kinds('push', 'lapse').map(({ text }) => text)).toEqual([
    'a0 buys Push for 2 points, and drives b0 back by 0.5 yards, up to terrain.',
    'a0 lets 1 point lapse.',
  ]);
});
