import { isOpenEnded } from '../duel/stalemate.ts';
import type { Setup } from '../duel/types.ts';
import { InputError } from '../errors.ts';
import { type Draft, referencesOf } from './draft.ts';
import { applyEdits, type Edit } from './edit.ts';
import type { Data } from './places.ts';
import { resolve } from './resolve.ts';
import type { Path } from './ruleset.ts';
import { type Pairing, pairingKey } from './scenario.ts';
import { setupOf } from './setup.ts';

/** An edit to one entry may also change those that extend it, which the next pass corrects. */
const MOST_PASSES = 3;

function differences(path: Path, now: unknown, wanted: unknown): Edit[] {
  const [before, after] = [now ?? {}, wanted ?? {}] as Data[];
  return Object.keys({ ...before, ...after })
    .filter((key) => JSON.stringify(before[key]) !== JSON.stringify(after[key]))
    .map((key) => ({ path: [...path, key], value: after[key] ?? null }));
}

/** A fighter as a scenario would write it, with what it holds written in place. */
function written(draft: Draft, { name: _name, ...fighter }: Data): Data {
  for (const field of referencesOf(draft.ruleset).keys()) {
    if (!fighter[field]) continue;
    const { name: label, ...entry } = fighter[field] as Data;
    fighter[field] = { label, ...entry };
  }
  return fighter;
}

const capOf = (setup: Setup): Data => (isOpenEnded(setup) ? {} : { max_rounds: setup.maxRounds });

function nextEdits(draft: Draft, pairing: Pairing, wanted: Setup): Edit[] {
  const scenario = resolve(draft);
  const fighters = [...new Map(wanted.sides.flat().map((fighter) => [fighter.name, fighter])).values()];
  const absent = fighters.filter(({ name }) => !Object.hasOwn(scenario.fighters, name));
  if (!scenario.matchups.some((listed) => pairingKey(listed) === pairingKey(pairing))) {
    return [
      ...absent.map((fighter) => ({
        path: ['fighters', fighter.name],
        value: written(draft, { ...fighter }),
      })),
      { path: ['matchups'], value: [pairing] },
      ...(scenario.expect ? [{ path: ['expect'], value: [] }] : []),
    ];
  }
  const now = setupOf(draft.ruleset, scenario, pairing);
  const present = new Map(now.sides.flat().map((fighter) => [fighter.name, written(draft, { ...fighter })]));
  if (now.conditions && !wanted.conditions) return [{ path: ['conditions'], value: null }];
  return [
    ...differences([], capOf(now), capOf(wanted)),
    ...differences(['rules'], now.rules, wanted.rules),
    ...differences(['arena'], now.arena, wanted.arena),
    ...Object.keys(wanted.shared)
      .flatMap((section) => differences([section], now.shared[section], wanted.shared[section]))
      .map(({ path, value }) => ({ path, value: value && { ...value, name: undefined } })),
    ...fighters.flatMap((fighter) =>
      differences(['fighters', fighter.name], present.get(fighter.name), written(draft, { ...fighter })),
    ),
  ];
}

/**
 * The edits that make a draft hold this matchup with this setup, so that a duel from a study's variant can be
 * replayed.
 */
export function editsToReproduce(draft: Draft, pairing: Pairing, wanted: Setup): Edit[] | undefined {
  const edits: Edit[] = [];
  try {
    for (let pass = 0; pass <= MOST_PASSES; pass++) {
      const more = nextEdits(applyEdits(draft, edits), pairing, wanted);
      if (more.length === 0) return edits;
      edits.push(...JSON.parse(JSON.stringify(more)));
    }
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
  }
  return undefined;
}
