import { expect, test } from 'vitest';
import { playScenario, setupFor } from '../../../engine/testing/index.ts';
import { ARMORY } from '../fighters.fixture.ts';
import { martial } from '../ruleset.ts';

const combinations = {
  pair: { moves: ['punch', 'grapple'], level: 12 },
  lure: { moves: ['feint', 'grapple'], level: 12 },
};
const scenario = (tactic) => ({
  ...ARMORY,
  duels: 20,
  fighters: { x: { weapon: 'shortsword', skills: { shortsword: 14 }, combinations, tactic }, y: {} },
});
const remarks = (tactic) => {
  const setup: any = setupFor(martial, scenario(tactic));
  return martial.remark!(setup.sides[0][0], setup)
    .map(({ message }) => message)
    .join('\n');
};

test.each([
  [{ do: 'attack', at: 'throat' }, /only a hold goes for the throat/],
  [{ do: 'punch', at: 'throat' }, /only a hold goes for the throat/],
  [{ do: 'all_out_attack', with: 'shortsword', at: 'throat' }, /only a hold goes for the throat/],
  [{ do: 'combination', with: 'pair', at: 'throat' }, /only a hold goes for the throat/],
  [{ do: 'grapple', at: 'head' }, /a hold is on the torso/],
  [{ do: 'attack', with: 'grapple', at: 'head' }, /a hold is on the torso/],
  [{ do: 'feint', with: 'thrust' }, /"thrust" makes no "feint"/],
  [{ do: 'punch', with: 'kick' }, /"kick" makes no "punch"/],
  [{ do: 'shoot', with: 'swing' }, /"swing" makes no "shoot"/],
  [{ do: 'grapple', with: 'weapon' }, /"weapon" makes no "grapple"/],
  [{ do: 'all_out_attack', step: 'out_after' }, /only advances/],
  [{ do: 'all_out_attack', with: 'slam', benefit: 'damage' }, /only a strike takes "damage"/],
  [{ do: 'all_out_attack', with: 'pair', boost: 2, benefit: 'damage' }, /only a strike takes "damage"/],
  [{ do: 'all_out_attack', with: 'pair', boost: 3 }, /has only 2 moves/],
  [{ do: 'slam', step: 'none' }, /needs a step in or a run/],
  [{ do: 'grapple', step: 'out' }, /in the foe's hex/],
  [{ do: 'takedown', step: 'in' }, /nobody steps in a hold/],
  [{ do: 'pin', step: 'stand' }, /from kneeling or lower/],
  [{ do: 'kick', step: 'kneel' }, /nobody kicks from kneeling/],
  [{ do: 'choke', release: true }, /needs the hold/],
  [{ do: 'wild_swing', with: 'pin' }, /nobody runs in a hold/],
  [{ do: 'ready', distance: 11 }, /no reach is over 10/],
])('%j can never apply, and draws a remark', (entry, reason) => {
  expect(remarks({ actions: [entry] })).toMatch(reason);
});

test('M33: a waiting action cannot pay for an all-out counter', () => {
  const counters = [{ do: 'all_out_attack', pay: 'waiting' }];
  expect(remarks({ counters })).toMatch(/cannot be all-out/);
});

test.each([
  [{ do: 'attack', with: 'grapple', at: 'throat' }, 'grapple'],
  [{ do: 'combination', with: 'lure', at: 'throat' }, 'combination'],
  [{ do: 'feint', with: 'shortsword' }, 'feint'],
  [{ do: 'all_out_attack', step: 'in_after' }, 'all_out_attack'],
  [{ do: 'slam', step: 'in' }, 'slam'],
])('%j draws none, and applies', async (entry, option) => {
  expect(remarks({ actions: [entry] })).toBe('');
  const [{ options }] = await playScenario(martial, scenario({ actions: [entry], otherwise: 'plain' }));
  expect(options.a[option].used).toBeGreaterThan(0);
});

test('an entry that only this fighter cannot make draws none, so that a tactic suits a roster', () => {
  const actions = [{ do: 'shoot' }, { do: 'attack', with: 'off_hand' }, { do: 'kick', with: 'jump_kick' }];
  expect(remarks({ actions })).toBe('');
});
