// Martial's five kinds of decision, as the engine takes them.
import {
  type Builtin,
  type Decision,
  Memo,
  MemoEntry,
  type MenuKey,
  type Offer,
  type Side,
} from '../../../engine/game.ts';
import { LOCATION_NAMES, Location } from '../base/body.ts';
import { Act, optionsIn } from '../options.ts';
import { approve, canTry } from '../rules/legality.ts';
import type { DefenseEntry } from '../schema/tactic.ts';
import type { Fighter } from '../state/fighter.ts';
import { Action, type Defense, Guard, Occasion, type Plan } from '../state/plan.ts';
import { Status } from '../state/status.ts';
import type { Aim } from '../state/tactic.ts';
import { Candidates } from './candidates.ts';
import { guardsAfter, legalAims, legalDefenses } from './choices.ts';
import { defenseFor, type Entry, planFor } from './entries.ts';
import { defenseEntry, planEntry } from './entry-of.ts';
import { ACTION_FACTS, COUNTER_FACTS, DEFENSE_FACTS, HOLD_FACTS, LEARNED_FROM } from './facts.ts';
import { plainAction, plainDefense } from './plain.ts';
import { Detail, legalPartOf, occasionIn, type Scratch } from './situation.ts';
import type { Smart } from './smart/smart.ts';
import { Duty, meetsDuty } from './stalling.ts';

type PlanOffer = Omit<Offer<Plan>, 'choices'>;

class OpenOptions extends MemoEntry {
  options: readonly number[] = [];
}

const NONE_OPEN = new OpenOptions();
const RELEASE = optionsIn(Act.Release, 0);
const CALLED_SHOT = optionsIn(Act.CalledShot, 0);

/** The first of equals. */
function highestOf(scores: number[]): number {
  let best = 0;
  for (let at = 1; at < scores.length; at++) if (scores[at] > scores[best]) best = at;
  return best;
}

function playable(me: Fighter, candidate: Plan, { key, allows }: PlanOffer): Plan | undefined {
  const plan = candidate.copy();
  return approve(me, plan, occasionIn(key)) && canTry(me, plan) && allows(plan) ? plan : undefined;
}

/** Takes the choice with the highest score. */
function byScore<Choice>(preferences: (offer: Offer<Choice>) => number[]): Builtin<Fighter, Choice> {
  return {
    preferences: (_me, offer) => preferences(offer),
    choose: (_me, offer) => {
      const choices = offer.choices();
      return choices[choices.length > 1 ? highestOf(preferences(offer)) : 0];
    },
  };
}

/** One fighter's. Each is worked out on the scratch fighters, from the situation's key. */
export class Decisions {
  private readonly side: Side;
  private readonly scratch: Scratch;
  private readonly smart: Smart;
  /** Whether its blows leave their location to be chosen later, where called shots are then counted. */
  private readonly aimsLater: boolean;
  private readonly open = new Memo(NONE_OPEN);
  private readonly candidates: Candidates;

  constructor(side: Side, scratch: Scratch, smart: Smart, aimsLater: boolean) {
    this.side = side;
    this.scratch = scratch;
    this.smart = smart;
    this.aimsLater = aimsLater;
    this.candidates = new Candidates(scratch.fighters[side]);
  }

  plans(list: 'actions' | 'counters'): Decision<Fighter, Plan> {
    const { side, scratch } = this;
    return {
      list,
      facts: list === 'actions' ? ACTION_FACTS : COUNTER_FACTS,
      learnedFrom: list === 'actions' ? LEARNED_FROM : [...LEARNED_FROM, 'trigger', 'margin'],
      choices: (_me, offer) => {
        const me = scratch.forPlan(side, offer.key);
        const plans = this.candidatesIn(me, offer.key).flatMap((one) => playable(me, one, offer) ?? []);
        return plans.length > 0 ? plans : [this.plainPlan(offer)];
      },
      entryOf: (plan) => planEntry(plan, scratch.fighters[side].profile),
      optionsOf: ({ acts, reacts }) => optionsIn(acts, reacts),
      choiceFor: (_me, entry, { key, allows }) =>
        planFor(scratch.forPlan(side, key), entry as Entry, occasionIn(key), allows),
      openOptions: (_me, { key }) => this.openIn(key),
      builtins: {
        plain: { choose: (_me, offer) => this.plainPlan(offer) },
        smart: {
          preferences: (_me, offer) => this.smart.scorePlans(side, offer.key, offer.choices()),
          choose: (_me, offer) => this.smartPlan(offer),
        },
      },
    };
  }

  defenses(): Decision<Fighter, Defense> {
    const { side, scratch } = this;
    const legal = (key: MenuKey): Defense[] => {
      const { me, move, location, tried } = scratch.forDefense(side, key);
      return legalDefenses(me, move, location, tried);
    };
    return {
      list: 'defenses',
      facts: DEFENSE_FACTS,
      learnedFrom: [...LEARNED_FROM, 'attack.at', 'attack.unarmed', 'attack.counter'],
      // To make no defense is a choice only where no other is left.
      choices: (_me, { key, allows }) =>
        legal(key).filter(
          (defense, _, all) =>
            defense.guard !== Guard.None || !all.some((other) => other !== defense && allows(other)),
        ),
      entryOf: defenseEntry,
      optionsOf: ({ reacts, release }) => optionsIn(release ? Act.Release : 0, reacts),
      choiceFor: (_me, entry, { key, allows }) => {
        const { me, move, location, tried } = scratch.forDefense(side, key);
        return defenseFor(me, entry as DefenseEntry, move, location, guardsAfter(tried), allows);
      },
      builtins: {
        plain: {
          choose: (_me, { key, allows }) => {
            const { me, move, location, tried } = scratch.forDefense(side, key);
            return plainDefense(me, move, location, guardsAfter(tried), allows);
          },
        },
        smart: byScore((offer) => this.smart.scoreDefenses(side, offer.key, offer.choices())),
      },
    };
  }

  aims(): Decision<Fighter, Aim> {
    const { side, scratch } = this;
    return {
      list: 'aims',
      facts: ACTION_FACTS,
      learnedFrom: LEARNED_FROM,
      choices: (_me, { key }) => {
        const { me, move, level } = scratch.forAim(side, key);
        return legalAims(me, move, level);
      },
      entryOf: ({ location }) => ({ do: LOCATION_NAMES[location] }),
      optionsOf: ({ location }) => (location === Location.Torso ? [] : CALLED_SHOT),
      builtins: {
        plain: { choose: (_me, offer) => offer.choices()[0] },
        smart: byScore((offer) => this.smart.scoreAims(side, offer.key, offer.choices())),
      },
    };
  }

  /** A choice is whether to let go. */
  holds(): Decision<Fighter, boolean> {
    return {
      list: 'holds',
      facts: HOLD_FACTS,
      learnedFrom: [...LEARNED_FROM, 'hold.shaken'],
      choices: () => [false, true],
      entryOf: (letsGo) => ({ do: letsGo ? 'release' : 'keep' }),
      optionsOf: (letsGo) => (letsGo ? RELEASE : []),
      builtins: {
        plain: { choose: () => false },
        smart: byScore((offer) => this.smart.scoreHolds(this.side, offer.key, offer.choices())),
      },
    };
  }

  private plainPlan({ key, allows }: PlanOffer): Plan {
    return plainAction(this.scratch.forPlan(this.side, key), occasionIn(key), allows);
  }

  private candidatesIn(me: Fighter, key: MenuKey): Plan[] {
    const candidates = this.candidates.listFor(me, occasionIn(key));
    const duty: Duty = key.f >> Detail.Duty;
    if (duty === Duty.None || me.foe.status & Status.Pinned) return candidates;
    return candidates.filter((plan) => meetsDuty(me, plan, duty));
  }

  /** The playable candidate with the highest score. Only the best are put to the rules, which saves most of the work. */
  private smartPlan(offer: PlanOffer): Plan {
    const { side, scratch } = this;
    const candidates = this.candidatesIn(scratch.forPlan(side, offer.key), offer.key);
    const scores = this.smart.scorePlans(side, offer.key, candidates);
    const me = scratch.forPlan(side, offer.key);
    for (let left = candidates.length; left > 0; left--) {
      const best = highestOf(scores);
      const plan = playable(me, candidates[best], offer);
      if (plan) return plan;
      scores[best] = Number.NEGATIVE_INFINITY;
    }
    return this.plainPlan(offer);
  }

  private openIn(key: MenuKey): readonly number[] {
    const part = legalPartOf(key);
    const { a, b, c, d, e } = part;
    const known = this.open.find(a, b, c, d, e, 0);
    if (known) return known.options;
    if (this.open.isFull) this.open.clear();
    const me = this.scratch.forPlan(this.side, part);
    const occasion = occasionIn(key);
    const isCounter = occasion === Occasion.Counter;
    let [acts, reacts, payments] = [me.status & Status.Pinned ? 0 : Act.Cover, 0, 0];
    for (const candidate of this.candidates.listFor(me, occasion)) {
      const blow = candidate.blows.at(0);
      const uses =
        candidate.acts |
        (blow?.move.damage ? Act.PulledBlow : 0) |
        (blow?.isOpen && !this.aimsLater ? Act.CalledShot : 0);
      const payment =
        candidate.action === Action.Pass || candidate.action === Action.Interrupt
          ? 0
          : candidate.byWaiting
            ? 2
            : 1;
      if (isCounter ? payments & payment : (uses & ~acts) === 0) continue;
      const plan = candidate.copy();
      if (!approve(me, plan, occasion)) continue;
      acts |= uses;
      reacts |= plan.reacts;
      payments |= payment;
    }
    const open = this.open.add(a, b, c, d, e, 0, new OpenOptions());
    // A counter's move is counted as open only when it is made.
    open.options = optionsIn(isCounter ? 0 : acts, reacts);
    return open.options;
  }
}
