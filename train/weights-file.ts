// The file that the instinct's weights are kept in.
import { writeFileSync } from 'node:fs';
import type { Dice } from '../engine/game.ts';
import { ActionCue, ActionTrait } from '../sims/martial/tactics/smart/instinct/action-signs.ts';
import { DefenseCue, DefenseTrait } from '../sims/martial/tactics/smart/instinct/defense-signs.ts';
import { Shared } from '../sims/martial/tactics/smart/instinct/features.ts';
import { type Fitted, type Network, UNIT, Width } from '../sims/martial/tactics/smart/instinct/network.ts';

const FILE = 'sims/martial/tactics/smart/instinct/fitted.json';

const rowsOf = (count: number, width: number, weight: (at: number) => number): number[][] =>
  Array.from({ length: count }, (_, row) =>
    Array.from({ length: width }, (_, unit) => Math.round(UNIT * weight(row * width + unit))),
  );

/** Networks that have learned nothing, and so leave every choice to the look-ahead. */
export function untrained(dice: Dice): Record<'actions' | 'defenses', Fitted> {
  const small = (): number => (dice.die(401) - 201) / 1000;
  const network = (cues: number, traits: number): Fitted => ({
    features: rowsOf(Shared.Count, Width.Pairing, small),
    pairing: rowsOf(Width.Pairing, Width.Moment, small),
    cues: rowsOf(cues, Width.Moment, small),
    traits: rowsOf(traits, Width.Moment, () => 0),
  });
  return {
    actions: network(ActionCue.Count, ActionTrait.Count),
    defenses: network(DefenseCue.Count, DefenseTrait.Count),
  };
}

export function fittedOf({ weights }: Network): Fitted {
  const rows = (all: Float64Array, width: number): number[][] =>
    rowsOf(all.length / width, width, (at) => all[at]);
  return {
    features: rows(weights.features, Width.Pairing),
    pairing: rows(weights.pairing, Width.Moment),
    cues: rows(weights.cues, Width.Moment),
    traits: rows(weights.traits, Width.Moment),
  };
}

/** A row to a line, so that one can be put in for a new input. */
export function saveWeights(networks: Record<'actions' | 'defenses', Fitted>): void {
  writeFileSync(FILE, `${JSON.stringify(networks).replaceAll('],', '],\n')}\n`);
}
