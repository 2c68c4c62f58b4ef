// What the instinct sees of a defense.
import { Kind } from '../../../build/move.ts';
import { Gear, Posture, Spent, Status } from '../../../state/status.ts';
import type { Parade, Threat } from '../defenses.ts';
import { Pose } from '../scene.ts';
import type { Signs } from './signs.ts';
import { Spacing, showSpacing } from './spacing.ts';

export enum DefenseCue {
  Always,
  Close,
  Adjacent,
  Harm,
  Shot,
  Bare,
  Harmless,
  Slow,
  Unready,
  Kneeling,
  Lying,
  Stunned,
  Cornered,
  Waiting,
  Clinched,
  Poised,
  AllOut,
  Braced,
  Spent,
  Countered,
  UsedUp,
  FoeAllOut,
  FoeDown,
  Spaced,
  Count = Spaced + 2 * Spacing.Count,
}

export enum DefenseTrait {
  Behind,
  /** One for each `Guard`. */
  Guard,
  Retreats = Guard + 5,
  Stops,
  Spares,
  Earns,
  Counters,
  Unreadies,
  Breaks,
  Ends,
  Count = Ends + 2 * Spacing.Count,
}

export function showDefenseCues(signs: Signs, { me, move, harm, scene, ahead }: Threat): void {
  const { status, foe } = me;
  const { distance } = me.field;
  signs.mark(DefenseCue.Always);
  signs.markIf(DefenseCue.Close, distance === 0);
  signs.markIf(DefenseCue.Adjacent, distance === 1);
  signs.add(DefenseCue.Harm, 2 * harm);
  signs.markIf(DefenseCue.Shot, move.kind === Kind.Shot);
  signs.markIf(DefenseCue.Bare, !move.weapon);
  signs.markIf(DefenseCue.Harmless, !move.damage);
  signs.add(DefenseCue.Slow, move.ready);
  signs.markIf(DefenseCue.Unready, scene & Pose.Delay);
  signs.markIf(DefenseCue.Kneeling, (status & Status.Posture) === Posture.Kneeling);
  signs.markIf(DefenseCue.Lying, (status & Status.Posture) === Posture.Lying);
  signs.markIf(DefenseCue.Stunned, status & Status.Stunned);
  signs.markIf(DefenseCue.Cornered, status & Status.Cornered);
  signs.markIf(DefenseCue.Waiting, status & Status.Waiting);
  signs.markIf(DefenseCue.Clinched, status & Status.Clinch);
  signs.markIf(DefenseCue.Poised, me.gear & Gear.Poised);
  signs.markIf(DefenseCue.AllOut, status & Status.AllOutAttack);
  signs.markIf(DefenseCue.Braced, status & Status.AllOutDefense);
  signs.markIf(DefenseCue.Spent, me.spent & Spent.Guards);
  signs.markIf(DefenseCue.Countered, me.exposure);
  signs.markIf(DefenseCue.UsedUp, me.combinations === 0);
  signs.markIf(DefenseCue.FoeAllOut, foe.status & Status.AllOutAttack);
  signs.markIf(DefenseCue.FoeDown, foe.status & Status.Posture);
  showSpacing(signs, DefenseCue.Spaced, ahead.parties[0].form, ahead.parties[1].form, distance);
}

export function showDefenseTraits(signs: Signs, { me, harm, ahead }: Threat, parade: Parade): void {
  const { parties, round } = ahead;
  signs.mark(DefenseTrait.Guard + parade.guard);
  signs.markIf(DefenseTrait.Retreats, parade.retreat);
  signs.add(DefenseTrait.Stops, 2 * parade.stops);
  signs.add(DefenseTrait.Spares, ((1 - parade.stops) * harm * parties[0].standing) / (3 * round));
  signs.add(DefenseTrait.Earns, 2 * parade.earns);
  signs.add(DefenseTrait.Counters, parade.counters / round);
  signs.add(DefenseTrait.Unreadies, parade.delay);
  signs.add(DefenseTrait.Breaks, 6 * parade.breaks);
  showSpacing(signs, DefenseTrait.Ends, parties[0].form, parties[1].form, me.field.distance + parade.retreat);
}
