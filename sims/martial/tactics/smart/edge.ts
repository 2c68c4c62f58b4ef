// Who is ahead, by the look-ahead's own account. If the odds that it stops at were not those that its exchanges bear
// out, the fighter who does worse in them would always rather put them off.
import { Kind } from '../../build/move.ts';
import type { Fighter } from '../../state/fighter.ts';
import type { Form } from './form.ts';
import { Depth, Lookahead } from './lookahead.ts';
import { type Edge, NO_EDGE } from './rivalry.ts';
import { At, Pose } from './scene.ts';
import { WEIGHTS } from './weights.ts';

/** Each is the square root of the one before. */
const STEPS = [2, 1.41, 1.19];

/** The chance of the first fighter, whichever is to act. `own` and `foe` are their poses. */
function evenChance(ahead: Lookahead, distance: number, own = 0, foe = 0): number {
  const scene = (distance << At.Distance) | (Depth.Usual << At.Depth);
  const first = ahead.chance(scene | own | (foe << At.Foe));
  return (first + 1 - ahead.chance(scene | foe | (own << At.Foe) | (1 << At.Side))) / 2;
}

/** For the fighters as they start. */
export function edgeOf(me: Fighter, own: Form, other: Form): Edge {
  const moves = [own.mainstay, other.mainstay];
  if (moves.some((move) => !move || move.kind === Kind.Shot)) return NO_EDGE;
  const distance = Math.max(2, ...moves.map((move) => move?.most ?? 0));
  let odds = 1;
  let hex = 0;
  for (const step of STEPS) {
    const ahead = new Lookahead(me, own, other, { odds, hex });
    const drift = (evenChance(ahead, distance) - ahead.parties[0].standing) / (WEIGHTS.drift * ahead.round);
    const by = 1 + (step - 1) * Math.min(1, Math.abs(drift));
    odds = drift > 0 ? odds * by : odds / by;
    if (!me.field.walled || step !== STEPS[0]) continue;
    // Ground is worth as much as it matters who is driven to the wall.
    const walls = evenChance(ahead, 1, 0, Pose.Cornered) - evenChance(ahead, 1, Pose.Cornered, 0);
    hex = WEIGHTS.ground + WEIGHTS.wall * Math.max(0, Math.min(6, walls / ahead.round));
  }
  return { odds, hex };
}
