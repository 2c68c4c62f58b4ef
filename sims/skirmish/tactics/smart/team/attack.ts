import { reachBetween } from '../../../field/field.ts';
import { Length, Ray, Spot } from '../../../field/ray.ts';
import type { Fighter } from '../../../fighter.ts';
import type { Activation } from '../../../rules/activation.ts';
import { firstOf } from '../../../sets.ts';
import { plightOf } from '../playbook.ts';
import { Plight } from '../position.ts';
import { oddsFor } from './ground.ts';
import type { Stakes } from './stakes.ts';
import { WORTH } from './weights.ts';
import { Whim, whim } from './whim.ts';

const ray = new Ray();
const turned = new Spot();

/** How many of a set of a victim's enemies could attack it: those engaged with it, and those free to come. */
function attackersOf(activation: Activation, victim: Fighter, set: number): number {
  let attackers = 0;
  for (let rest = set; rest !== 0; rest &= rest - 1) {
    const other = activation.field.fighters[firstOf(rest)];
    const run = other.profile.run * +(other.engaged === 0);
    attackers += +(victim.yards[other.id] <= reachBetween(other, victim) + run);
  }
  return attackers;
}

/** How many fewer of its enemies that have yet to act a fighter would see, once it had turned to another (S1, S8). */
function lostFromSight({ field, sight, waiting }: Activation, viewer: Fighter, toward: Fighter): number {
  const others = viewer.engaged & waiting & ~toward.bit;
  if (others === 0 || viewer.opposite === toward.id) return 0;
  ray.aim(viewer, toward);
  turned.x = viewer.x;
  turned.y = viewer.y;
  turned.facingX = ray.dx;
  turned.facingY = ray.dy;
  let lost = 0;
  for (let rest = others; rest !== 0; rest &= rest - 1) {
    const other = field.fighters[firstOf(rest)];
    lost += +sight.faces(viewer, other) - +sight.faces(turned, other);
  }
  return lost;
}

/** What an attack does to those yet to act: they find both fighters a point worse (S7), and turned. */
function aftermath(activation: Activation, me: Fighter, foe: Fighter): number {
  const { field, waiting } = activation;
  const enemies = field.enemiesOf(me);
  return (
    WORTH.reprisal * attackersOf(activation, me, waiting & enemies & ~foe.bit) +
    WORTH.followUp * attackersOf(activation, foe, waiting & field.enemiesOf(foe)) +
    WORTH.turning * (lostFromSight(activation, foe, me) - lostFromSight(activation, me, foe)) +
    WORTH.forestalling * (+((waiting & foe.bit) !== 0) & +(foe.engaged !== me.bit))
  );
}

/** What the exchange itself is worth. */
function exchangeWith(activation: Activation, stakes: Stakes, me: Fighter, foe: Fighter): number {
  const gap = me.yards[foe.id];
  const mine = plightOf(me) | (Plight.Flanked * +activation.isOffGuard(me, foe));
  const theirs = plightOf(foe) | (Plight.Flanked * +activation.isOffGuard(foe, me));
  return (
    stakes.take(me, mine, foe, theirs, gap) -
    stakes.take(foe, theirs, me, mine, gap) +
    WORTH.fresher * (foe.combats - me.combats) +
    WORTH.finishing * stakes.hurt(foe) +
    WORTH.outreaching * +(gap > foe.kit.reach)
  );
}

/** The best of a set of enemies to attack, if that is worth more than `least`. At 0 it is as good as not attacking. */
export function victimOf(
  activation: Activation,
  stakes: Stakes,
  me: Fighter,
  enemies: number,
  least: number,
): Fighter | undefined {
  const anyAttack =
    WORTH.attack +
    WORTH.attackWhim * whim(activation, me, Whim.Attack) +
    WORTH.surviving * stakes.hurt(me) +
    WORTH.outnumbering * oddsFor(activation, me) +
    WORTH.spareAction * +(activation.actions > 1);
  let best: Fighter | undefined;
  let most = least - anyAttack;
  for (let rest = enemies; rest !== 0; rest &= rest - 1) {
    const foe = activation.field.fighters[firstOf(rest)];
    const score = exchangeWith(activation, stakes, me, foe) + aftermath(activation, me, foe);
    if (score <= most + Length.Hair) continue;
    best = foe;
    most = score;
  }
  return best;
}
