// What a hold is worth. It leads to a takedown and a pin, or to blows that the foe cannot answer, unless the foe
// breaks it, strikes its way out or takes hold in turn.
import { Limb } from '../../base/body.ts';
import { Kind } from '../../build/move.ts';
import type { Profile } from '../../build/profile.ts';
import { Act } from '../../options.ts';
import { bareHands, isReady } from '../../rules/hands.ts';
import type { Fighter } from '../../state/fighter.ts';
import { chance, contestOdds, regularOdds } from './odds.ts';
import type { Outlook } from './outlook.ts';
import { WEIGHTS } from './weights.ts';
import { ANYWHERE, type Prospect } from './worth.ts';

/** What each stage of a hold is worth to the holder, as a share of a win. */
export interface Wrestling {
  readonly held: number;
  readonly down: number;
  readonly pinned: number;
}

const footing = ({ st, dx, wrestling, clinchBonus }: Profile): number =>
  Math.max(st, dx, wrestling ? wrestling.level + clinchBonus : 0);

/** Its best blow in the foe's hex. Of a fighter who holds, one that leaves a hand for the hold. */
function closeBlow(me: Fighter, outlook: Outlook, holds: boolean): Prospect | undefined {
  const { moves, bannedActs } = me.profile;
  const foe = me.foe.profile;
  const defense = foe.move - (holds ? 3 : 2) + foe.spots[0].pd + foe.shieldPd;
  let best: Prospect | undefined;
  for (const move of moves) {
    if (move.kind !== Kind.Strike || move.least > 0 || move.focus > 0 || move.option & bannedActs) continue;
    if (move.weapon ? !isReady(me, move.weapon) || (holds && move.weapon.twoHanded) : holds || move.jumping)
      continue;
    const blow = outlook
      .aimsOf(move)
      .best(move.level - (holds ? 2 : 4) - me.profile.shieldPd, defense, ANYWHERE);
    if (blow.gain > (best?.gain ?? 0)) best = blow;
  }
  return best;
}

/** Call with the foe as it starts. */
export function weighHolds(me: Fighter, outlook: Outlook): Wrestling {
  const [own, foe] = [me.profile, me.foe.profile];
  const both = bareHands(me) === Limb.Arms;
  const escapes = (bonus: number): number =>
    foe.bannedActs & Act.BreakFree ? 0 : contestOdds(foe.st - 4, own.st - 2 + bonus).win;
  const blow = closeBlow(me.foe, outlook.foe, false);
  const loosens = blow && blow.gain > 0.02 ? blow.lands * (1 - chance(own.stRoll + (both ? 0 : -4))) : 0;
  const struck = WEIGHTS.struck * (blow?.gain ?? 0) + loosens;
  const mayHold = bareHands(me.foe) !== 0 && (foe.bannedActs & Act.Grapple) === 0;
  const holdsBack = mayHold
    ? WEIGHTS.heldBack *
      chance(outlook.foe.grapple.level - 1 - foe.shieldPd) *
      (1 - chance(own.move - 2)) *
      contestOdds(footing(foe) - 4, footing(own) - 4).win
    : 0;
  const keeps = Math.max(0, 1 - Math.max(WEIGHTS.escapes * escapes(0), struck, holdsBack));
  const stage = (success: number, next: number, setback = 0): number =>
    (keeps * success * next) / (1 + WEIGHTS.slowHold - keeps * (1 - success - setback));
  const stabs = WEIGHTS.stabs * stage(closeBlow(me, outlook, true)?.gain ?? 0, 1);
  if (own.bannedActs & (Act.Takedown | Act.Pin)) return { held: Math.min(0.9, stabs), down: 0, pinned: 0 };
  let pinned = 1;
  for (let tries = both ? 1 : me.rules.pin_rounds; tries > 0; tries--) pinned *= 1 - escapes(both ? 10 : 5);
  const weight = Math.trunc((own.weight - foe.weight) / 10);
  const down = stage(
    regularOdds(own.st - 2 - own.shieldPd + Math.max(0, weight), foe.st - 4 - Math.min(0, weight)),
    pinned,
  );
  const takedown = contestOdds(footing(own) - 2 - own.shieldPd, footing(foe) - 4);
  const held = Math.max(stabs, WEIGHTS.grapple * stage(takedown.win, down, takedown.routed));
  return { held: Math.min(0.95, held), down, pinned };
}
