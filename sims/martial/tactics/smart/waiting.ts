// When `smart` passes its sub-turn, to act in the foe's (M32 to M34).
import { Kind, type Move } from '../../build/move.ts';
import { canStep, paceOf } from '../../rules/movement.ts';
import type { Fighter } from '../../state/fighter.ts';
import { Action, planned } from '../../state/plan.ts';
import { Gear, Status } from '../../state/status.ts';
import type { Exchange } from './exchange.ts';
import { gapOf } from './position.ts';
import { WEIGHTS } from './weights.ts';

/** Never twice running, nor against a foe who waits too, so that no duel stalls. */
export function isPatient({ status, foe }: Fighter): boolean {
  const idle = (foe.status & (Status.Waiting | Status.Stunned)) | (foe.gear & Gear.Concentrating);
  return ((status & Status.Waited) | idle) === 0;
}

function offerWait(weigh: Exchange, placed: number, exposure: number): void {
  const reply = weigh.reply(weigh.me.field.distance, weigh.guarded);
  weigh.offer(placed - exposure * reply, () => planned(Action.Wait));
}

function offerAmbush(weigh: Exchange, mainstay: Move, inReach: boolean): void {
  const { me, rate, poised, threat } = weigh;
  const { distance } = me.field;
  const [feared] = threat.moves;
  // A foe who has to step in can be stepped away from, with the waiting action.
  const eludes =
    feared !== undefined && gapOf(me.foe, feared, distance) > 0 && (me.status & Status.Cornered) === 0;
  if (poised < rate) {
    // That action readies the weapon as well as this one would.
    if (eludes && poised === 0 && distance <= paceOf(me.foe) + 1)
      offerWait(weigh, WEIGHTS.readyLater * rate, WEIGHTS.foiled);
    return;
  }
  // A foe who only readies its weapon gives no waiting action.
  if (weigh.feared && !threat.moves.includes(weigh.feared)) return;
  // Nor is there anything to wait for from a foe who is far off, or inside its reach already.
  if (distance > paceOf(me.foe) + mainstay.most + 1 || (!inReach && gapOf(me, mainstay, distance) < 0))
    return;
  // One who waits sheds its shock, and then attacks twice against one round's Guard uses.
  const twice = mainstay.ready === 0 && mainstay.kind === Kind.Strike;
  const gain = twice
    ? weigh.strike(mainstay, mainstay.level, weigh.laterDefenseTo(mainstay, false)).gain
    : 2 * rate;
  if (eludes && feared.most < mainstay.most)
    offerWait(weigh, poised + WEIGHTS.foiling * gain, WEIGHTS.foiled);
  else if (!inReach) offerWait(weigh, poised + WEIGHTS.ambush * gain, 1);
  else
    offerWait(
      weigh,
      poised + (mainstay.ready === 0 ? WEIGHTS.wait : WEIGHTS.slowWait * weigh.respite) * gain,
      1,
    );
}

export function offerWaits(weigh: Exchange, foeComes: boolean, inReach: boolean): void {
  const { me, mainstay, mood, rested } = weigh;
  const free = canStep(me) && mood.feint === 0 && (me.gear & Gear.Poised) === 0;
  if (mainstay && mainstay.kind !== Kind.Shot && foeComes && free) offerAmbush(weigh, mainstay, inReach);
  if (rested > 0 && (me.foe.status & Status.Pinned) === 0)
    offerWait(weigh, WEIGHTS.rest * weigh.respite * rested + weigh.poised - weigh.lowness, 1);
}
