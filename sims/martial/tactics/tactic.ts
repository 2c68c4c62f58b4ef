// Answers the rules' questions for one fighter. Each situation is worked out once, and after that it is a look-up.

import {
  type Decider,
  Memo,
  MemoEntry,
  type Menu,
  type MenuItem,
  type Seats,
  type Table,
} from '../../../engine/game.ts';
import { Location } from '../base/body.ts';
import type { Move } from '../build/move.ts';
import { canTry } from '../rules/legality.ts';
import { injuryPenalty } from '../rules/modifiers.ts';
import { takePosition } from '../rules/position.ts';
import type { FighterEntry } from '../setup.ts';
import { type Fighter, imagine } from '../state/fighter.ts';
import { Action, type Blow, type Defense, Guard, Occasion, Plan, planned } from '../state/plan.ts';
import { Gear, Spent, Status } from '../state/status.ts';
import type { Aim, Tactic } from '../state/tactic.ts';
import { decisionsFor } from './matchup.ts';
import {
  aimDetailOf,
  blowOf,
  counterPlaceOf,
  Detail,
  detailOf,
  exactDetail,
  guardsOf,
  KeyBits,
  placeOf,
  pressureOf,
  threatOf,
} from './situation.ts';
import { noteDelay } from './stalling.ts';

/**
 * Most sub-turns fall to fighters who are at worst hurt, stunned or down, and have their gear as it began. For
 * `plain`, one number then holds all that its plan depends on, and often the foe's defense too.
 */
class Shortcut extends MemoEntry {
  plan = new Plan(Action.Pass);
  menu!: Menu<Fighter, Plan>;
  /** The fixed item of `menu`. To read it from there costs about 3% of a plain duel. */
  item!: MenuItem<Plan>;
  /** With more shock than this, the plan cannot be tried. */
  mostShock = -1;
}

const NO_SHORTCUT = new Shortcut();
const NO_SHOCK_LIMIT = 64;

export class FighterTactic implements Tactic {
  /** Its defense is the same whenever its own status, gear and Guard uses and the blow are. */
  readonly isPredictable: boolean;
  readonly defenses: Decider<Fighter, Defense>;
  private readonly me: Fighter;
  /** It falls back on `smart` or `best`, which weigh more of the situation than what is legal. */
  private readonly weighs: boolean;
  private readonly hasShortcuts: boolean;
  private readonly firstGear: number;
  private readonly foeFirstGear: number;
  private readonly shortcuts = new Memo(NO_SHORTCUT);
  private readonly actions: Decider<Fighter, Plan>;
  private readonly counters: Decider<Fighter, Plan>;
  private readonly aims: Decider<Fighter, Aim>;
  private readonly holds: Decider<Fighter, boolean>;

  constructor(me: Fighter, tactic: FighterEntry['tactic'], seats: Seats, table: Table) {
    const { side, profile } = me;
    this.me = me;
    this.weighs = tactic.otherwise !== 'plain';
    this.isPredictable = !this.weighs && !tactic.defenses?.length;
    this.hasShortcuts = !this.weighs && !tactic.actions?.length;
    this.firstGear = profile.gear;
    this.foeFirstGear = me.foe.profile.gear;
    const decisions = decisionsFor(me, table, this.weighs);
    this.actions = seats.decider(side, 0, decisions.actions);
    this.counters = seats.decider(side, 0, decisions.counters);
    this.defenses = seats.decider(side, 0, decisions.defenses);
    this.aims = seats.decider(side, 0, decisions.aims);
    this.holds = seats.decider(side, 0, decisions.holds);
  }

  act(): Plan {
    const { me } = this;
    if (this.hasShortcuts === true) {
      const { foe } = me;
      const { distance } = me.field;
      const status = me.status & ~Status.Failing;
      const foeStatus = foe.status & ~Status.Failing;
      const spent = foe.spent & Spent.Guards;
      const tooWide = (status | foeStatus | distance | foe.combinations | spent) >> 6;
      if ((tooWide | (me.gear ^ this.firstGear) | (foe.gear ^ this.foeFirstGear)) === 0) {
        const key = status | (foeStatus << 6) | (distance << 12) | (foe.combinations << 18) | (spent << 24);
        let shortcut = this.shortcuts.likeliest(key, 0, 0, 0, 0, 0);
        if (shortcut.a !== key) shortcut = this.shortcutFor(key);
        if (me.shock <= shortcut.mostShock) {
          this.actions.count(shortcut.menu, shortcut.item);
          return shortcut.plan;
        }
      }
    }
    return this.plan(this.actions, placeOf(me, Occasion.SubTurn), Occasion.SubTurn);
  }

  actAfterWaiting(): Plan {
    return this.plan(this.actions, placeOf(this.me, Occasion.WaitingAction), Occasion.WaitingAction);
  }

  counter(move: Move): Plan {
    return this.plan(this.counters, counterPlaceOf(this.me, move, this.weighs), Occasion.Counter);
  }

  defend(blow: Blow, location: Location, tried: Guard, feinted: number): Defense {
    const { answer, move } = blow;
    if (answer !== undefined) return this.defenses.take(answer as Menu<Fighter, Defense>, this.me);
    this.me.threat = (move.index << 4) | location;
    return this.defenses.take(this.defenseMenu(move, location, tried, feinted), this.me);
  }

  aim(blow: Blow, level: number): Aim {
    const { me } = this;
    const { foe } = me;
    const gear = me.gear & (KeyBits.LastingGear | Gear.Aiming | Gear.Gripping);
    const detail = aimDetailOf(me, level + injuryPenalty(me, blow.move, undefined));
    const what = blowOf(me, blow.move, blow.dice !== blow.move.dice);
    return this.aims.decide(
      me,
      me.status & KeyBits.Aimer,
      gear,
      foe.status & KeyBits.Aimed,
      foe.gear & KeyBits.AimedGear,
      what,
      detail,
    );
  }

  letsGo(): boolean {
    const { me } = this;
    const { foe } = me;
    const target = Math.max(0, Math.min(31, me.holdTarget));
    return this.holds.decide(
      me,
      me.status & KeyBits.Defender,
      me.gear,
      foe.status & KeyBits.Aimed,
      foe.gear,
      me.shaken,
      target,
    );
  }

  /** Call when the menus are forgotten, since shortcuts count on them. */
  forget(): void {
    this.shortcuts.clear();
  }

  defenseMenu(move: Move, location: Location, tried: Guard, feinted: number): Menu<Fighter, Defense> {
    const { me, defenses } = this;
    const a = me.status & KeyBits.Defender;
    const c = threatOf(me, move, location);
    const d = me.foe.status & KeyBits.Attacker;
    const e = guardsOf(me, tried);
    const f = this.weighs === true ? pressureOf(me, feinted) : 0;
    return defenses.find(a, me.gear, c, d, e, f) ?? defenses.add(me, a, me.gear, c, d, e, f);
  }

  private planMenu(decider: Decider<Fighter, Plan>, place: number, detail: number): Menu<Fighter, Plan> {
    const { me, weighs } = this;
    const { foe, gear } = me;
    const isDetailed = weighs === true && (detail & Detail.Troubled) === 0;
    const a = me.status & (isDetailed ? KeyBits.WeighedStatus : KeyBits.OwnStatus);
    const c =
      foe.status &
      (isDetailed ? KeyBits.WeighedFoeStatus : weighs ? KeyBits.TroubledFoeStatus : KeyBits.FoeStatus);
    const d =
      foe.gear & (isDetailed ? KeyBits.WeighedFoeGear : weighs ? KeyBits.TroubledFoeGear : KeyBits.FoeGear);
    return decider.find(a, gear, c, d, place, detail) ?? decider.add(me, a, gear, c, d, place, detail);
  }

  private plan(decider: Decider<Fighter, Plan>, place: number, occasion: Occasion): Plan {
    const { me } = this;
    const detail = this.weighs === true ? detailOf(me, occasion) : 0;
    let menu = this.planMenu(decider, place, detail);
    let item = menu.fixed ?? decider.pick(menu, me);
    if ((me.shock | (me.status & Status.Impaired)) !== 0 && !canTry(me, item.choice)) {
      menu = this.planMenu(decider, place, exactDetail(me, detail));
      item = menu.fixed ?? decider.pick(menu, me);
    }
    decider.count(menu, item);
    if (this.hasShortcuts === false) noteDelay(me, item.choice, occasion);
    return item.choice;
  }

  private shortcutFor(key: number): Shortcut {
    const { me } = this;
    const known = this.shortcuts.find(key, 0, 0, 0, 0, 0);
    if (known) return known;
    const shortcut = this.shortcuts.add(key, 0, 0, 0, 0, 0, new Shortcut());
    shortcut.menu = this.planMenu(this.actions, placeOf(me, Occasion.SubTurn), 0);
    shortcut.item = shortcut.menu.fixed as MenuItem<Plan>;
    const plan = shortcut.item.choice;
    const answer = this.answerTo(plan);
    shortcut.plan = answer
      ? planned(plan.action, { ...plan, single: Object.assign(plan.blows[0].copy(), { answer }) })
      : plan;
    const { shock } = me;
    for (me.shock = 0; me.shock < NO_SHOCK_LIMIT && canTry(me, plan); me.shock++)
      shortcut.mostShock = me.shock;
    me.shock = shock;
    return shortcut;
  }

  /** The menu of defenses that the plan's one blow is sure to meet, if it hits. */
  private answerTo(plan: Plan): Menu<Fighter, Defense> | undefined {
    const { me } = this;
    const foe = me.foe.tactic as FighterTactic;
    const { single } = plan;
    if (
      single?.location !== Location.Torso ||
      single.move.flags !== 0 ||
      plan.advance > 1 ||
      !foe.isPredictable
    )
      return undefined;
    return imagine(me, () => {
      takePosition(me, plan);
      return foe.defenseMenu(single.move, Location.Torso, Guard.None, 0);
    });
  }
}
