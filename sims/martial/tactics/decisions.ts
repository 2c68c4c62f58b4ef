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
import { canTry } from '../rules/legality.ts';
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
import { byScore } from './smart/builtin.ts';
import { type ChoiceRule, highest, keepingWeapon, nearHighest } from './smart/choose.ts';
import type { Smart } from './smart/smart.ts';
import { Duty, meetsDuty } from './stalling.ts';

type PlanOffer = Omit<Offer<Plan>, 'choices'>;

/** What is shared by the situations that differ only in what a tactic weighs. Each part is worked out on demand. */
class Legal extends MemoEntry {
  plans: readonly Plan[] | undefined = undefined;
  options: readonly number[] | undefined = undefined;
}

const VACANT = new Legal();
const RELEASE = optionsIn(Act.Release, 0);
const CALLED_SHOT = optionsIn(Act.CalledShot, 0);

/** One fighter's. Each is worked out on the scratch fighters, from the situation's key. */
export class Decisions {
  readonly actions: Decision<Fighter, Plan>;
  readonly counters: Decision<Fighter, Plan>;
  readonly defenses: Decision<Fighter, Defense>;
  readonly aims: Decision<Fighter, Aim>;
  /** A choice is whether to let go. */
  readonly holds: Decision<Fighter, boolean>;
  /** How many duels have been built on it. */
  users = 0;
  private readonly side: Side;
  private readonly scratch: Scratch;
  private readonly smart: Smart;
  /** Whether its blows leave their location to be chosen later, where called shots are then counted. */
  private readonly aimsLater: boolean;
  private readonly legal = new Memo(VACANT);
  private readonly candidates: Candidates;

  constructor(side: Side, scratch: Scratch, smart: Smart, aimsLater: boolean) {
    this.side = side;
    this.scratch = scratch;
    this.smart = smart;
    this.aimsLater = aimsLater;
    this.candidates = new Candidates(scratch.fighters[side]);
    this.actions = this.planDecision('actions');
    this.counters = this.planDecision('counters');
    this.defenses = this.defenseDecision();
    this.aims = this.aimDecision();
    this.holds = this.holdDecision();
  }

  private planDecision(list: 'actions' | 'counters'): Decision<Fighter, Plan> {
    const { side, scratch } = this;
    return {
      list,
      facts: list === 'actions' ? ACTION_FACTS : COUNTER_FACTS,
      learnedFrom: list === 'actions' ? LEARNED_FROM : [...LEARNED_FROM, 'trigger', 'margin'],
      choices: (_me, offer) => this.plansOn(offer),
      entryOf: (plan) => planEntry(plan, scratch.fighters[side].profile),
      optionsOf: ({ acts, reacts }) => optionsIn(acts, reacts),
      choiceFor: (_me, entry, { key, allows }) =>
        planFor(scratch.forPlan(side, key), entry as Entry, occasionIn(key), allows),
      openOptions: (_me, { key }) => this.openIn(key),
      builtins: {
        plain: { choose: (_me, offer) => this.plainPlan(offer) },
        smart: this.smartBy(
          keepingWeapon(scratch.fighters[side].profile, list === 'actions' ? nearHighest : highest),
          (offer) => this.smart.scorePlans(side, offer.key, offer.choices()),
        ),
      },
    };
  }

  private defenseDecision(): Decision<Fighter, Defense> {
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
        smart: this.smartBy(highest, (offer) => this.smart.scoreDefenses(side, offer.key, offer.choices())),
      },
    };
  }

  private aimDecision(): Decision<Fighter, Aim> {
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
        smart: this.smartBy(highest, (offer) => this.smart.scoreAims(side, offer.key, offer.choices())),
      },
    };
  }

  private holdDecision(): Decision<Fighter, boolean> {
    return {
      list: 'holds',
      facts: HOLD_FACTS,
      learnedFrom: [...LEARNED_FROM, 'hold.shaken'],
      choices: () => [false, true],
      entryOf: (letsGo) => ({ do: letsGo ? 'release' : 'keep' }),
      optionsOf: (letsGo) => (letsGo ? RELEASE : []),
      builtins: {
        plain: { choose: () => false },
        smart: this.smartBy(highest, (offer) => this.smart.scoreHolds(this.side, offer.key, offer.choices())),
      },
    };
  }

  private smartBy<Choice>(
    rule: ChoiceRule<Choice>,
    preferences: (offer: Offer<Choice>) => number[],
  ): Builtin<Fighter, Choice> {
    return byScore(rule, preferences, () => this.users > 1);
  }

  private plainPlan({ key, allows }: PlanOffer): Plan {
    return plainAction(this.scratch.forPlan(this.side, key), occasionIn(key), allows);
  }

  /** The plans that are legal, can be tried, and meet the fighter's duty to attack. */
  private plansOn(offer: PlanOffer): Plan[] {
    const { key, allows } = offer;
    const legal = this.legalIn(key);
    legal.plans ??= this.approvedIn(legal);
    const me = this.scratch.forPlan(this.side, key);
    const duty: Duty = me.foe.status & Status.Pinned ? Duty.None : key.f >> Detail.Duty;
    const plans = legal.plans.filter((plan) => meetsDuty(me, plan, duty) && canTry(me, plan) && allows(plan));
    return plans.length > 0 ? plans : [this.plainPlan(offer)];
  }

  private approvedIn(key: MenuKey): Plan[] {
    const { candidates } = this;
    const me = this.scratch.forPlan(this.side, key);
    const occasion = occasionIn(key);
    const plans: Plan[] = [];
    for (const candidate of candidates.listFor(me, occasion)) {
      const plan = candidates.approved(me, candidate, occasion);
      if (plan) plans.push(plan);
    }
    // It is kept, and `push` has left room to spare.
    return plans.slice();
  }

  private legalIn(key: MenuKey): Legal {
    const { a, b, c, d, e } = legalPartOf(key);
    if (this.legal.isFull) this.legal.clear();
    return this.legal.find(a, b, c, d, e, 0) ?? this.legal.add(a, b, c, d, e, 0, new Legal());
  }

  private openIn(key: MenuKey): readonly number[] {
    const legal = this.legalIn(key);
    if (legal.options) return legal.options;
    const me = this.scratch.forPlan(this.side, legal);
    const occasion = occasionIn(key);
    const isCounter = occasion === Occasion.Counter;
    let [acts, reacts, payments] = [me.status & Status.Pinned ? 0 : Act.Cover, 0, 0];
    for (const candidate of legal.plans ?? this.candidates.listFor(me, occasion)) {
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
      const plan = legal.plans ? candidate : this.candidates.approved(me, candidate, occasion);
      if (!plan) continue;
      acts |= uses;
      reacts |= plan.reacts;
      payments |= payment;
    }
    // A counter's move is counted as open only when it is made.
    legal.options = optionsIn(isCounter ? 0 : acts, reacts);
    return legal.options;
  }
}
