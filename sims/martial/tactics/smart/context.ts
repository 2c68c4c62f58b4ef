// Shows the network a situation: the matchup's figures, which are worked out once, and the state of both fighters.
import { Features, type FixedInputs, type Network, type Side } from '../../../../engine/game.ts';
import { Location } from '../../base/body.ts';
import { chance } from '../../base/odds.ts';
import { Kind, type Move } from '../../build/move.ts';
import { gripFor } from '../../build/profile.ts';
import { gripOf, mainWeapon } from '../../rules/hands.ts';
import { hitTarget, moveLevel } from '../../rules/modifiers.ts';
import { paceOf } from '../../rules/movement.ts';
import { isUsable, nearestReach } from '../../rules/reach.ts';
import { type Fighter, postureOf } from '../../state/fighter.ts';
import { Gear, Posture, postureIndex, Shift, Status } from '../../state/status.ts';
import { KeyBits, type Scratch } from '../situation.ts';
import { Input, Size } from './layout.ts';
import type { Prospects } from './prospects.ts';
import { Strengths } from './strengths.ts';

/** A matchup as one side sees it, for the gear that both have left. */
export interface Matchup {
  readonly main: Move;
  readonly foeMain: Move;
  /** About how much of a duel passes in a round. An attack's progress is measured against it. */
  readonly pace: number;
  readonly fixed: FixedInputs;
}

const LEAST_PACE = 0.01;
const UNSHOWN_GEAR = Gear.Reach | Gear.FocusTurns;

/** Which of the `Size.Gaps` a distance is for an attack. */
export function gapOf(me: Fighter, move: Move, distance: number, grip = gripOf(me)): number {
  const short = distance - nearestReach(move, grip, distance);
  if (short < 0) return short === -1 ? 1 : 0;
  if (short === 0) return distance < move.most && !move.fixedGrip ? 2 : 3;
  return short <= 2 ? 3 + short : short <= paceOf(me) + 1 ? 6 : 7;
}

export const isInReach = (gap: number): boolean => gap === 2 || gap === 3;

/** Keeps a ratio that has no bound within a few units. */
export const bounded = (ratio: number): number => ratio / (1 + Math.abs(ratio) / 4);

export class Context {
  readonly inputs = new Features();
  private readonly network: Network;
  private readonly scratch: Scratch;
  private readonly prospects: Prospects;
  private readonly known = new Map<string, readonly Matchup[]>();
  private last = { gears: [-1, -1], matchups: [] as readonly Matchup[] };

  constructor(network: Network, scratch: Scratch, prospects: Prospects) {
    this.network = network;
    this.scratch = scratch;
    this.prospects = prospects;
  }

  /** Call before the scratch fighters are set up for the decision, as it may use them. */
  matchup(side: Side, gear: number, foeGear: number): Matchup {
    const [a, b] =
      side === 0
        ? [gear & KeyBits.LastingGear, foeGear & KeyBits.LastingGear]
        : [foeGear & KeyBits.LastingGear, gear & KeyBits.LastingGear];
    if (a !== this.last.gears[0] || b !== this.last.gears[1]) {
      const matchups = this.known.get(`${a} ${b}`) ?? this.measure([a, b]);
      this.known.set(`${a} ${b}`, matchups);
      this.last = { gears: [a, b], matchups };
    }
    return this.last.matchups[side];
  }

  /** Starts `inputs` with what every kind of decision shows. */
  begin(me: Fighter, { main, foeMain }: Matchup, occasion: number): Features {
    const inputs = this.inputs.clear();
    const { distance } = me.field;
    inputs.mark(Input.Occasion + occasion);
    inputs.mark(Input.Distance + Math.min(distance, 5));
    inputs.add(Input.Far, Math.sqrt(Math.max(0, distance - 5)) / 3);
    inputs.mark(Input.NoCombination, me.combinations === 0);
    this.addFighter(me, 0, main, foeMain);
    this.addFighter(me.foe, 1, foeMain, main);
    return inputs;
  }

  private addFighter(me: Fighter, who: number, main: Move, foeMain: Move): void {
    const { inputs } = this;
    const guarding = this.prospects.guarding(me, foeMain, Location.Torso);
    inputs.markBits(Input.Status + Size.Bits * who, me.status & ~Status.Posture);
    // The shield and the empty hands are among the matchup's figures already.
    inputs.markBits(Input.Gear + Size.Bits * who, (me.gear ^ me.profile.gear) & ~UNSHOWN_GEAR);
    const [posture, postures] = [postureOf(me), Input.Posture + Size.Postures * who];
    inputs.mark(postures + postureIndex(posture), posture);
    // Three postures are seldom met in training, so each also counts as a common one that is as far from standing.
    inputs.mark(postures + Posture.Kneeling, posture === Posture.Crouching);
    inputs.mark(postures + Posture.Lying, posture === Posture.Sitting || posture === Posture.Crawling);
    inputs.mark(Input.Gap + Size.Gaps * who + gapOf(me, main, me.field.distance));
    inputs.add(Input.Stops + 2 * who, guarding.stops(guarding.level));
    inputs.add(Input.Stops + 2 * who + 1, guarding.stops(guarding.retreating));
    if (isUsable(me, main))
      inputs.add(Input.Ready + who, chance(hitTarget(me, main, moveLevel(me, main, undefined))));
    inputs.add(Input.Grip + who, main.fixedGrip ? gripOf(me) / 2 : 0);
    inputs.add(Input.FocusTurns + who, ((me.gear & Gear.FocusTurns) >> Shift.FocusTurns) / 3);
    inputs.markBits(Input.Spent + 10 * who, me.spent & 1023);
  }

  private measure(gears: readonly number[]): Matchup[] {
    const { scratch, prospects, inputs } = this;
    const strengths = [0, 1].map(
      (side) =>
        new Strengths(prospects, (distance) => {
          const me = scratch.pose(
            side,
            distance === 0 ? Status.Close : 0,
            gears[side],
            0,
            gears[1 - side],
            distance,
          );
          me.gear |= gripFor(mainWeapon(me), distance) << Shift.Reach;
          return me;
        }),
    );
    const pace = Math.max(LEAST_PACE, strengths[0].main.rate + strengths[1].main.rate);
    const figures = strengths.map((own, side) => own.figures(strengths[1 - side], pace));
    const { rules, field } = scratch.fighters[0];
    const settings = [
      Number(field.walled),
      field.walled ? 8 / (8 + field.length) : 0,
      1 / rules.pin_rounds,
      rules.all_out_hit / 4 - 1,
      rules.all_out_defense / 2 - 1,
      rules.all_out_damage / 2 - 1,
      Math.sqrt(pace),
    ];
    return strengths.map(({ main }, side) => {
      if (figures[side].length !== Size.Figures)
        throw new Error(`Size.Figures should be ${figures[side].length}`);
      inputs.clear();
      for (const [at, value] of [...figures[side], ...figures[1 - side], ...settings].entries())
        inputs.add(at, bounded(value));
      return {
        main: main.move,
        foeMain: strengths[1 - side].main.move,
        pace,
        fixed: this.network.fix(inputs),
      };
    });
  }
}

export const blowKindOf = ({ kind }: Move): number => Math.min(kind, Kind.Grapple);
