import { compileCondition, type Facts } from '../../../engine/game.ts';
import type { Location } from '../base/body.ts';
import type { Move } from '../build/move.ts';
import type { Situation } from '../rules/situation.ts';
import type { TacticEntry } from '../schema/tactic.ts';
import type { Fighter } from '../state/fighter.ts';
import { type Choice, type Defense, Occasion, type Plan } from '../state/plan.ts';
import { defenseFor, type Entry, planFor } from './entries.ts';
import { ACTION_FACTS, COUNTER_FACTS, DEFENSE_FACTS, HOLD_FACTS } from './facts.ts';
import { Known, type Lore } from './lore.ts';
import { plainAction, plainDefense } from './plain.ts';
import { noCounter, weighActions } from './smart/actions.ts';
import { Threat } from './smart/defenses.ts';

/**
 * Each method gives the legal choices in order; the last has no condition. Only the conditions may read more of
 * the duel than the situation's key holds.
 */
export interface Tactic {
  /** It weighs more of the foe's status and gear, and its own `mood`. */
  readonly watchful: boolean;
  /** Its action is the same whenever status, gear and distance are. */
  readonly habitual: boolean;
  readonly listsDefenses: boolean;
  actions(me: Fighter, situation: Situation, occasion: Occasion, rest: number, mood: number): Choice<Plan>[];
  /** `allowed` has a bit for each `Guard`. */
  defenses(me: Fighter, move: Move, location: Location, allowed: number): Choice<Defense>[];
}

function compile<Listed extends { readonly when?: string | undefined }>(
  entries: readonly Listed[] | undefined,
  facts: Facts<Fighter>,
): Choice<Listed>[] {
  return (entries ?? []).map((chosen) => ({
    when: chosen.when === undefined ? undefined : compileCondition(chosen.when, facts),
    chosen,
  }));
}

/** The entries that are legal, and then what is done when none of their conditions holds. */
function legalChoices<Listed, Chosen>(
  list: readonly Choice<Listed>[],
  read: (entry: Listed) => Chosen | undefined,
  otherwise: () => Chosen,
): Choice<Chosen>[] {
  if (list.length === 0) return [{ when: undefined, chosen: otherwise() }];
  const choices: Choice<Chosen>[] = [];
  for (const { when, chosen: entry } of list) {
    const chosen = read(entry);
    if (chosen) choices.push({ when, chosen });
  }
  choices.push({ when: undefined, chosen: otherwise() });
  return choices;
}

function recallSmart(
  me: Fighter,
  lore: Lore,
  situation: Situation,
  occasion: Occasion,
  rest: number,
  mood: number,
): Plan {
  const { status, gear, foe } = me;
  const known = lore.plans.find(status, gear, foe.status, foe.gear, rest, mood);
  if (known) return known.value.copy();
  const plan = weighActions(me, lore.outlook, situation, occasion, mood)?.choose() ?? noCounter(me);
  return lore.plans.add(status, gear, foe.status, foe.gear, rest, mood, new Known(plan)).value;
}

export function compileTactic(tactic: TacticEntry, lore: Lore): Tactic {
  const { outlook } = lore;
  const actions = compile<Entry>(tactic.actions, ACTION_FACTS);
  const counters = compile<Entry>(tactic.counters, COUNTER_FACTS);
  const defenses = compile(tactic.defenses, DEFENSE_FACTS);
  const holds = compile<Entry>(
    tactic.holds?.map(({ do: deed, when }) => ({ do: deed === 'keep' ? 'pass' : deed, when })),
    HOLD_FACTS,
  );
  const lists = [actions, actions, counters, holds];
  const smart = tactic.otherwise === 'smart';
  return {
    watchful: smart,
    habitual: !smart && actions.length === 0,
    listsDefenses: defenses.length > 0,
    actions: (me, situation, occasion, rest, mood) =>
      legalChoices(
        lists[occasion],
        (entry) => planFor(me, entry, occasion),
        () =>
          smart && occasion !== Occasion.Hold
            ? recallSmart(me, lore, situation, occasion, rest, mood)
            : plainAction(me, occasion),
      ),
    defenses: (me, move, location, allowed) =>
      legalChoices(
        defenses,
        (entry) => defenseFor(me, entry, move, location, allowed),
        () =>
          smart
            ? new Threat(me, outlook, move, location, allowed).choose()
            : plainDefense(me, move, location, allowed),
      ),
  };
}
