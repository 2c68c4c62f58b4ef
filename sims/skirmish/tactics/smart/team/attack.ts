import { reachBetween } from '../../../field/field.ts';
import type { Point } from '../../../field/ray.ts';
import type { Fighter } from '../../../fighter.ts';
import type { Activation } from '../../../rules/activation.ts';
import { firstOf, sizeOf } from '../../../sets.ts';
import { plightOf } from '../playbook.ts';
import { Plight } from '../position.ts';
import { within } from './ground.ts';
import type { Stakes } from './stakes.ts';
import { WORTH } from './weights.ts';

/** What it is worth to attack a foe from a point, at a gap: the exchange itself, and what S7 then does to the round. */
export function attackFrom(
  activation: Activation,
  stakes: Stakes,
  me: Fighter,
  foe: Fighter,
  at: Point,
  gap: number,
): number {
  const { field, waiting } = activation;
  const mine = plightOf(me) | (activation.isOffGuard(me, foe) ? Plight.Flanked : 0);
  const theirs = plightOf(foe) | (activation.isOffGuard(foe, me) ? Plight.Flanked : 0);
  const dealt = stakes.take(me, mine, foe, theirs, gap) * (1 + WORTH.finishing * stakes.hurt(foe));
  const taken = stakes.take(foe, theirs, me, mine, gap) * (1 + WORTH.surviving * stakes.hurt(me));
  const friends = foe.engaged & ~me.bit;
  let enemies = 0;
  for (let rest = field.enemiesOf(me) & waiting & ~foe.bit; rest !== 0; rest &= rest - 1) {
    const enemy = field.fighters[firstOf(rest)];
    enemies += within(enemy, at, reachBetween(me, enemy));
  }
  const forestalls = (waiting & foe.bit) !== 0 && friends !== 0 ? WORTH.forestalling : 0;
  return (
    WORTH.attack +
    dealt -
    taken +
    WORTH.followUp * sizeOf(friends & waiting) +
    WORTH.reprisal * enemies +
    forestalls
  );
}
