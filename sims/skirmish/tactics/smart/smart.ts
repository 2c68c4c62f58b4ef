import { reachBetween } from '../../field/field.ts';
import { Way } from '../../field/walker.ts';
import type { Fighter } from '../../fighter.ts';
import { May } from '../../options.ts';
import type { Activation } from '../../rules/activation.ts';
import { Id } from '../../setup.ts';
import { type Fallback, type Habits, targetsOf } from '../tactic.ts';
import type { Forecasts, Outlook } from './forecast.ts';
import { gaugeFor, plightOf } from './playbook.ts';
import { Plight } from './position.ts';
import { Spending } from './spending.ts';
import { bestTarget } from './targeting.ts';

/** The least share of health for which an attack is put off. */
const WORTH_WAITING = 0.002;
/** Terrain is broken if going round it would take more rounds than this. */
const LONGEST_DETOUR = 2;

/** Plays from the numbers of both fighters: see `Forecasts` for what a position is worth, `Planner` for the rest. */
export class Smart implements Fallback {
  readonly eager = true;
  readonly habits: Habits;
  private readonly forecasts: Forecasts;
  private readonly id: number;
  private readonly spending: Spending;
  /** By enemy id. */
  private readonly outlooks: (Outlook | undefined)[] = new Array(Id.Terrain).fill(undefined);

  constructor(forecasts: Forecasts, id: number) {
    this.forecasts = forecasts;
    this.id = id;
    this.spending = new Spending((foe) => this.outlookOn(foe));
    this.habits = {
      gaugeFor,
      intentsOf: (activation, winner, loser) => this.spending.intentsOf(activation, winner, loser),
    };
  }

  act(activation: Activation, actor: Fighter): boolean {
    return this.actOn(activation, actor, this.choose(activation, actor, targetsOf(activation, actor)));
  }

  choose(activation: Activation, actor: Fighter, enemies: number): Fighter {
    const isChoice = actor.engaged !== 0 && (enemies & (enemies - 1)) !== 0;
    return isChoice ? bestTarget(activation, actor, enemies) : activation.field.nearest(actor, enemies);
  }

  actOn(activation: Activation, actor: Fighter, target: Fighter): boolean {
    if (activation.stand(actor) || activation.pickUp(actor)) return true;
    if (actor.engaged === 0) return this.approach(activation, actor, target);
    if ((activation.open & May.Attack) === 0 || this.prefersToWait(activation, actor, target)) return false;
    return activation.attack(actor, target);
  }

  spend(activation: Activation, winner: Fighter, loser: Fighter): void {
    this.spending.spend(activation, winner, loser);
  }

  buyNext(activation: Activation, winner: Fighter, loser: Fighter): boolean {
    return this.spending.buyNext(activation, winner, loser);
  }

  private outlookOn({ id }: Fighter): Outlook {
    this.outlooks[id] ??= this.forecasts.outlook(this.id, id);
    return this.outlooks[id];
  }

  private approach(activation: Activation, actor: Fighter, target: Fighter): boolean {
    const { field, walker, actions, allActions } = activation;
    const { breakable, standing } = field.terrain;
    if (
      field.standing === (actor.bit | target.bit) &&
      actor.yards[target.id] <= reachBetween(actor, target) + actor.profile.move
    ) {
      const outlook = this.outlookOn(target);
      const gap = reachBetween(actor, target);
      const plight = plightOf(target) | (activation.sight.sees(target, actor) ? 0 : Plight.Flanked);
      const flanks = walker.canFlank(actor, target);
      const closing = outlook.pass(flanks ? plight | Plight.Flanked : plight, gap);
      const staying = actions < allActions ? outlook.pass(plight, outlook.grid.gaps - 1) : -1e9;
      if (staying > closing + WORTH_WAITING) return false;
      if (flanks) return activation.move(actor, target, Way.Around);
    }
    const longest = LONGEST_DETOUR * allActions * actor.profile.move;
    const breaks =
      (breakable & standing) !== 0 &&
      (actor.profile.actions & May.AttackTerrain) !== 0 &&
      walker.hasShortcut(actor, target, longest);
    if (!breaks) return activation.move(actor, target, Way.Toward);
    return activation.move(actor, target, Way.Through) || activation.attackTerrain(actor);
  }

  /**
   * A contest is the same whoever starts it, so an attack made off guard, or with no action left to get up again,
   * can be worse than letting the foe start the next one. It never waits out a whole activation, which could stall.
   */
  private prefersToWait(activation: Activation, actor: Fighter, target: Fighter): boolean {
    const { actions, allActions, sight } = activation;
    if (actions === allActions) return false;
    if (activation.isOffGuard(actor, target) && sight.sees(actor, target)) return true;
    if (target.engaged !== actor.bit) return false;
    const outlook = this.outlookOn(target);
    const [gap, plight] = [actor.yards[target.id], plightOf(target)];
    const attacking = plight | (activation.isOffGuard(target, actor) ? Plight.Flanked : 0);
    const waiting = plight | (sight.sees(target, actor) ? 0 : Plight.Flanked);
    return outlook.exchange(true, actions - 1, attacking, gap) + WORTH_WAITING < outlook.pass(waiting, gap);
  }
}
