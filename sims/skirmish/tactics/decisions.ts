// The game's three decisions, as the engine takes them. The engine has the priority lists, bans, counts and menus.
import type { Condition, Decision } from '../../../engine/game.ts';
import { Buy, Rule } from '../options.ts';
import { firstOf, membersOf } from '../sets.ts';
import type { ActionEntry, SpendingEntry, TargetEntry } from '../setup.ts';
import { type ActionChoice, actionsOffered, isOpen, listedAction, Opening } from './actions.ts';
import { FACTS, SPENDING_FACTS } from './facts.ts';
import { plainAction, plainPurchase } from './plain.ts';
import { listedPurchase, type PurchaseChoice, purchasesOffered } from './purchases.ts';
import type { Situation } from './situation.ts';
import type { Smart } from './smart/smart.ts';
import { ANY_TARGET, TARGETS, type TargetChoice } from './targets.ts';

/** What the learner sees, besides both sides' health and the menu's key. */
const LEARNED_FROM = ['foe.health', 'engaged_with', 'foe.engaged_with'];
const LEARNED_FOR_ACTIONS = [
  ...LEARNED_FROM,
  'health',
  'distance',
  'combats',
  'foe.combats',
  'foe.off_guard',
  'off_guard',
  'actions',
];

export function actionDecision(smart: Smart): Decision<Situation, ActionChoice> {
  return {
    list: 'actions',
    facts: FACTS,
    learnedFrom: LEARNED_FOR_ACTIONS,
    choices: ({ open, refused }, { allows }) => actionsOffered(open, refused, allows),
    entryOf: ({ entry }) => entry,
    optionsOf: ({ options }) => options,
    choiceFor: ({ open, refused }, entry) => {
      const choice = listedAction(entry as ActionEntry);
      return isOpen(choice, open, refused) ? choice : undefined;
    },
    openOptions: ({ open }) => membersOf((open & (Opening.Wait - 1)) << Rule.Count),
    builtins: { plain: { choose: plainAction }, smart: smart.actions },
  };
}

export const isStepToward = (entry: SpendingEntry): boolean =>
  entry.do === 'step' && entry.direction !== 'away';

/** `counted` are the places in the tactic's list of the entries that have `times`. */
export function spendingDecision(
  smart: Smart,
  counted: readonly number[],
): Decision<Situation, PurchaseChoice> {
  return {
    list: 'spending',
    facts: SPENDING_FACTS,
    learnedFrom: [...LEARNED_FROM, 'points', 'distance', 'attacking'],
    choices: ({ activation, open, refused }, { allows }) =>
      purchasesOffered(activation.exchange, open, refused, allows),
    entryOf: ({ entry }) => entry,
    optionsOf: ({ options }) => options,
    choiceFor: ({ activation, open, refused }, entry, _, at) => {
      const choice = listedPurchase(activation.exchange, entry as SpendingEntry, open, refused);
      return choice && { ...choice, isListed: true, counter: counted.indexOf(at) };
    },
    conditionOf: (listed, when, at) => {
      const entry = listed as SpendingEntry;
      const [counter, isStepIn] = [counted.indexOf(at), isStepToward(entry)];
      if (counter < 0 && !isStepIn) return when;
      return (situation) =>
        !(isStepIn && situation.keepsAway) &&
        (counter < 0 || situation.taken[counter] !== entry.times) &&
        (when === undefined || when(situation));
    },
    openOptions: ({ open }) => membersOf((open | (open >> Rule.Count)) & Buy.FirstHand),
    builtins: { plain: { choose: plainPurchase }, smart: smart.spending },
  };
}

/** In `targets`, an entry applies if any enemy fits its `when`, and then chooses among those that do. */
function fitsAnyEnemy(when: Condition<Situation>): Condition<Situation> {
  return (situation) => {
    const { activation, candidates, foe } = situation;
    let fitting = 0;
    for (let rest = candidates; rest !== 0; rest &= rest - 1) {
      situation.foe = activation.field.fighters[firstOf(rest)];
      if (when(situation)) fitting |= rest & -rest;
    }
    situation.foe = foe;
    situation.fitting = fitting || candidates;
    return fitting !== 0;
  };
}

export function targetDecision(smart: Smart): Decision<Situation, TargetChoice> {
  return {
    list: 'targets',
    facts: FACTS,
    learnedFrom: [...LEARNED_FROM, 'combats'],
    choices: () => TARGETS,
    entryOf: ({ entry }) => entry,
    optionsOf: () => [],
    choiceFor: (_, entry) => ({
      ...(TARGETS.find((one) => one.entry.do === (entry as TargetEntry).do) as TargetChoice),
    }),
    conditionOf: (_, when) => when && fitsAnyEnemy(when),
    builtins: { plain: { choose: () => ANY_TARGET }, smart: smart.targets },
  };
}
