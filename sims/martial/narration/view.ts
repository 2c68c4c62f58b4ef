import type { Figure, View } from '../../../engine/game.ts';
import { mainWeapon, weaponStateOf } from '../rules/hands.ts';
import { type Fighter, postureOf } from '../state/fighter.ts';
import { Gear, POSTURES, Posture, postureIndex, Status, WeaponState } from '../state/status.ts';
import { nameOf } from './words.ts';

const STATUSES: readonly (readonly [Status, string])[] = [
  [Status.Stunned, 'stunned'],
  [Status.Holding, 'holding'],
  [Status.Held, 'held'],
  [Status.Pinned, 'pinned'],
  [Status.AllOutAttack, 'all-out attack'],
  [Status.AllOutDefense, 'all-out defense'],
  [Status.Waiting, 'waiting'],
  [Status.OffBalance, 'off balance'],
  [Status.Blind, 'blind'],
];

const GEARS: readonly (readonly [Gear, string])[] = [
  [Gear.Crippled, 'crippled'],
  [Gear.Aiming, 'aiming'],
  [Gear.Concentrating, 'concentrating'],
];

function statusOf(me: Fighter): string[] {
  const weapon = mainWeapon(me);
  const weaponState = weapon ? weaponStateOf(me, weapon) : 0;
  return [
    ...(me.out ? ['out'] : []),
    ...(postureOf(me) === Posture.Standing ? [] : [POSTURES[postureIndex(postureOf(me))]]),
    ...STATUSES.filter(([bit]) => me.status & bit).map(([, word]) => word),
    ...GEARS.filter(([bit]) => me.gear & bit).map(([, word]) => word),
    ...(weaponState === 0 ? [] : [weaponState & WeaponState.OutOfHand ? 'disarmed' : 'unready']),
  ];
}

/** Side a starts at x = 0. `behindA` and `length` place the walls. */
export function viewOf(fighters: readonly Fighter[], behindA: number, length: number): View {
  const { field } = fighters[0];
  const [left] = field.crossed ? fighters.toReversed() : fighters;
  const figures = fighters.map(
    (me): Figure => ({
      name: nameOf(me),
      side: me.side,
      health: me.hp,
      fullHealth: me.profile.hp,
      x: left.room - behindA + (me === left ? 0 : field.distance),
      y: 0,
      facing: (me === left) === ((me.status & Status.BackTurned) === 0) ? 0 : 180,
      status: statusOf(me),
    }),
  );
  if (!field.walled) return { figures };
  const obstacles = [-1, length].map((hex) => ({ x: hex - behindA - 0.5, y: -1, width: 1, height: 2 }));
  return { figures, obstacles };
}
