// A state to start in that the fighter could not be in.
import type { FighterEntry } from '../setup.ts';
import type { Fault } from './skills.ts';

export function* checkStart(entry: FighterEntry): Generator<Fault> {
  const { start, weapon, ht, hp = ht } = entry;
  if (!start) return;
  if ((start.hp_lost ?? 0) >= hp + ht) {
    yield {
      path: ['start', 'hp_lost'],
      message: `a fighter who has lost ${hp + ht} HP has had to roll against death`,
      fix: `Make it at most ${hp + ht - 1}.`,
    };
  }
  if ((start.unready || start.disarmed) && !weapon) {
    yield {
      path: ['start', start.unready ? 'unready' : 'disarmed'],
      message: 'the fighter has no weapon',
      fix: 'Give it one, or remove this.',
    };
  }
  const hands =
    (weapon && !start.disarmed ? (weapon.hands ?? 1) : 0) + (entry.shield || entry.off_hand ? 1 : 0);
  if (start.holding && hands >= 2) {
    yield {
      path: ['start', 'holding'],
      message: 'a hold takes a free hand, and both are full',
      fix: 'Take away the shield or a weapon.',
    };
  }
}
