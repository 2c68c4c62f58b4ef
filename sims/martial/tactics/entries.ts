// From an entry of a priority list to the plans that it could mean.

import { LOCATION_NAMES, type Location, ZONES } from '../base/body.ts';
import { Kind, type Move, type Weapon } from '../build/move.ts';
import { gripFor, type Profile } from '../build/profile.ts';
import { ACTIONS, Act, bitOf } from '../options.ts';
import { approveDefense, highestGuard } from '../rules/guards.ts';
import { isInHand, mainWeapon } from '../rules/hands.ts';
import { approve, canTry } from '../rules/legality.ts';
import { paceOf } from '../rules/movement.ts';
import { idealDistance, usualLocation } from '../rules/reach.ts';
import type { ActionEntry, CounterEntry, DefenseEntry } from '../schema/tactic.ts';
import { ANY_MOVE } from '../schema/tactic-words.ts';
import { type Fighter, postureOf } from '../state/fighter.ts';
import { Action, Benefit, Blow, Defense, Guard, Keep, Occasion, type Plan, planned } from '../state/plan.ts';
import { POSTURES, Posture } from '../state/status.ts';

export type Entry = Omit<ActionEntry, 'do'> &
  Pick<CounterEntry, 'pay'> & { readonly do: ActionEntry['do'] | 'interrupt' };

export const BENEFITS = {
  hit: Benefit.Hit,
  damage: Benefit.Damage,
  double: Benefit.Double,
  feint: Benefit.Feint,
  bonus: Benefit.Bonus,
};

function movesNamed({ moves }: Profile, name: string): Move[] {
  const lower = name.toLowerCase();
  return moves.filter(({ names }) => names.includes(lower));
}

/** Only `shoot`, or the attack's own name, throws a weapon that can also strike. */
function keptInHand({ attacks }: Weapon): readonly Move[] {
  const strikes = attacks.filter(({ kind }) => kind !== Kind.Shot);
  return strikes.length > 0 ? strikes : attacks;
}

/** With no name, an attack is a weapon's; it is bare-handed only for a fighter with no weapon in hand. */
function movesFor(me: Fighter, { do: word, with: name }: Entry): Move[] {
  const { profile } = me;
  if (!ANY_MOVE.includes(word)) {
    const option = bitOf(ACTIONS, word);
    const lower = name?.toLowerCase();
    const fits = ({ names, weapon }: Move): boolean =>
      lower === undefined ||
      names.includes(lower) ||
      weapon?.field === lower ||
      weapon?.name.toLowerCase() === lower;
    return profile.moves.filter((move) => move.option === option && fits(move));
  }
  if (name !== undefined) return movesNamed(profile, name);
  const weapons = [mainWeapon(me), profile.offHand].filter((weapon) => isInHand(me, weapon));
  if (weapons.length > 0) return weapons.flatMap(keptInHand);
  return profile.moves.filter(({ option }) => option & (Act.Punch | Act.Kick));
}

function blowOf(move: Move, entry: Entry): Blow {
  const mayAim = move.kind <= Kind.Shot || move.kind === Kind.Grapple;
  const aimed = mayAim && entry.at !== undefined && entry.at !== 'any';
  const blow = new Blow(
    move,
    aimed ? LOCATION_NAMES.indexOf(entry.at as string) : usualLocation(move),
    move.damage ? entry.st : 0,
  );
  blow.isOpen = mayAim && entry.at === 'any';
  blow.hands = entry.hands ?? 2;
  return blow;
}

/** A move of a later blow is looked for among the weapons in hand. */
function heldMove(me: Fighter, name: string): Move | undefined {
  return movesNamed(me.profile, name).find(({ weapon }) => !weapon || isInHand(me, weapon));
}

/** A Combination's moves, or none if the fighter lacks one. */
export function combinationBlows(me: Fighter, names: readonly string[]): Move[] {
  const moves = names.flatMap((name) => heldMove(me, name) ?? []);
  return moves.length === names.length ? moves : [];
}

/** Each way to fill in the entry's moves. */
function sequencesFor(me: Fighter, entry: Entry): Partial<Plan>[] {
  const { profile } = me;
  const benefit = entry.do === 'all_out_attack' ? BENEFITS[entry.benefit ?? 'hit'] : Benefit.None;
  const held = (name: string): Move | undefined => heldMove(me, name);
  const blows = (moves: readonly (Move | undefined)[]): Blow[] =>
    moves.includes(undefined) ? [] : moves.map((move) => blowOf(move as Move, entry));
  const combinations = Object.entries(profile.entry.combinations ?? {}).filter(([name]) =>
    entry.with === undefined ? entry.do === 'combination' : name === entry.with,
  );
  /** The moves that the benefit makes of one. */
  const widened = (move: Move | undefined): (Move | undefined)[] => {
    if (benefit === Benefit.Double) return [move, entry.second === undefined ? move : held(entry.second)];
    if (benefit !== Benefit.Feint) return [move];
    return [profile.moves.find(({ kind, weapon }) => kind === Kind.Feint && weapon === move?.weapon), move];
  };
  if (combinations.length > 0 || entry.do === 'combination') {
    const boost = entry.boost ?? (benefit >= Benefit.Damage ? 1 : 0);
    return combinations.map(([name, { level, moves }]) => ({
      benefit,
      boost,
      combination: { name, level },
      blows: blows(moves.flatMap((name, at) => (at === boost - 1 ? widened(held(name)) : [held(name)]))),
    }));
  }
  return movesFor(me, entry).map((move) => ({ benefit, blows: blows(widened(move)) }));
}

const STEPS: Readonly<Record<string, Partial<Plan>>> = {
  none: {},
  in: { advance: 1 },
  out: { advance: -1 },
  in_after: { after: 1 },
  out_after: { after: -1 },
  stand: { posture: Posture.Standing },
  kneel: { posture: Posture.Kneeling },
};

/** An attack takes the step that it needs, and one who kneels stands if it can still attack. */
function stepsFor(me: Fighter, entry: Entry, move: Move): Partial<Plan>[] {
  const run = { advance: Math.max(0, me.field.distance - idealDistance(me, move)) };
  if (entry.do === 'wild_swing') return run.advance >= 2 ? [run] : [];
  if (entry.step) return [entry.step === 'run' ? run : STEPS[entry.step]];
  const usual = [STEPS.stand, STEPS.none, STEPS.in, STEPS.out, STEPS.kneel];
  return entry.do === 'all_out_attack' ? [...usual, run] : usual;
}

function advanceTo(me: Fighter, distance: number | undefined): number {
  const [move] = movesFor(me, { do: 'attack' });
  const gap = me.field.distance - (distance ?? (move ? idealDistance(me, move) : 0));
  return Math.max(0 - paceOf(me), Math.min(paceOf(me), gap));
}

function readyings(me: Fighter, entry: Entry): Partial<Plan>[] {
  if (entry.distance !== undefined) return [{ reach: entry.distance }];
  const main = mainWeapon(me);
  if (entry.with === 'shield') return [{}];
  if (entry.with !== undefined)
    return [main, me.profile.offHand]
      .filter((weapon) => weapon?.field === entry.with)
      .map((weapon) => ({ weapon }));
  const regrip = main?.attacks.some(({ fixedGrip }) => fixedGrip)
    ? [{ reach: gripFor(main, me.field.distance) }]
    : [];
  return [
    ...[main, me.profile.offHand].filter((weapon) => weapon).map((weapon) => ({ weapon })),
    {},
    ...regrip,
  ];
}

function* plansFor(me: Fighter, entry: Entry, occasion: Occasion): Generator<Plan> {
  const step = STEPS[entry.step ?? 'none'];
  switch (entry.do) {
    case 'move': {
      const hexes = entry.by ?? advanceTo(me, entry.distance);
      return yield planned(Action.Move, {
        advance: occasion === Occasion.Counter ? Math.sign(hexes) : hexes,
      });
    }
    case 'change_posture': {
      const next = postureOf(me) > Posture.Kneeling ? Posture.Kneeling : Posture.Standing;
      return yield planned(Action.ChangePosture, {
        posture: entry.posture ? POSTURES.indexOf(entry.posture) : next,
      });
    }
    case 'ready':
      for (const what of readyings(me, entry)) yield planned(Action.Ready, { ...what, ...step });
      return;
    case 'all_out_defense':
      return yield planned(Action.AllOutDefense, { benefit: BENEFITS[entry.benefit ?? 'bonus'], ...step });
  }
  const simple = SIMPLE_ACTIONS[entry.do];
  if (simple !== undefined) return yield planned(simple, step);
  for (const sequence of sequencesFor(me, entry)) {
    const move = sequence.blows?.at(0)?.move;
    if (!move) continue;
    const ways = occasion === Occasion.Counter ? [STEPS.none] : stepsFor(me, entry, move);
    for (const way of ways) yield planned(Action.Blows, { ...sequence, ...way });
  }
}

export const SIMPLE_ACTIONS: Readonly<Record<string, Action | undefined>> = {
  wait: Action.Wait,
  aim: Action.Aim,
  concentrate: Action.Concentrate,
  draw: Action.Draw,
  drop_shield: Action.DropShield,
  break_free: Action.BreakFree,
  pass: Action.Pass,
  release: Action.Pass,
  interrupt: Action.Interrupt,
};

/** The first plan that the entry could mean which is legal, and which `allows` lets through. */
export function planFor(
  me: Fighter,
  entry: Entry,
  occasion: Occasion,
  allows: (plan: Plan) => boolean,
): Plan | undefined {
  const payments =
    occasion !== Occasion.Counter ? [false] : entry.pay ? [entry.pay === 'waiting'] : [false, true];
  for (const plan of plansFor(me, entry, occasion)) {
    plan.release = entry.release ?? entry.do === 'release';
    plan.cover = entry.cover ? ZONES.indexOf(entry.cover) : Keep.Same;
    for (plan.byWaiting of payments)
      if (approve(me, plan, occasion) && canTry(me, plan) && allows(plan)) return plan;
  }
  return undefined;
}

const PARRIES = { weapon: 1 << Guard.Parry, off_hand: 1 << Guard.OffParry, hand: 1 << Guard.Hand };
const GUARDS = {
  parry: (1 << Guard.Block) - 1,
  block: 1 << Guard.Block,
  dodge: 1 << Guard.Dodge,
  best: -1,
  pass: 0,
};

/** The highest of the defenses that the entry could mean. `guards` has a bit for each `Guard` that may be tried. */
export function defenseFor(
  me: Fighter,
  entry: DefenseEntry,
  move: Move,
  location: Location,
  guards: number,
  allows: (defense: Defense) => boolean,
): Defense | undefined {
  for (let left = guards & (entry.with ? PARRIES[entry.with] : GUARDS[entry.do]); ; ) {
    const guard = highestGuard(me, move, location, left);
    if (guard === Guard.None && entry.do !== 'pass') return undefined;
    const defense = new Defense(guard, entry.retreat, entry.release);
    if (!approveDefense(me, defense, move, location)) return undefined;
    if (allows(defense)) return defense;
    if (guard === Guard.None) return undefined;
    left &= ~(1 << guard);
  }
}
