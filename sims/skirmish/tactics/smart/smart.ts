import { reachBetween } from '../../field/field.ts';
import { Way } from '../../field/walker.ts';
import type { Fighter } from '../../fighter.ts';
import { May } from '../../options.ts';
import type { Activation } from '../../rules/activation.ts';
import { firstOf, sizeOf } from '../../sets.ts';
import { Id } from '../../setup.ts';
import { type Fallback, type Habits, targetsOf } from '../tactic.ts';
import type { Forecasts } from './forecast.ts';
import type { Outlook } from './outlook.ts';
import { gaugeFor, plightOf } from './playbook.ts';
import { Plight } from './position.ts';
import { Spending } from './spending.ts';
import { isAlone } from './team/ground.ts';
import { CHARGE } from './team/stride.ts';
import type { Teamwork } from './team/teamwork.ts';

/** The least share of health for which an attack is put off. */
const WORTH_WAITING = 0.002;
/** Terrain is broken if going round it would take more rounds than this. */
const LONGEST_DETOUR = 2;

/** Plays from the numbers of both fighters: see `Forecasts` for what a position is worth, `Planner` for the rest. */
export class Smart implements Fallback {
  readonly eager: boolean;
  readonly habits: Habits;
  private readonly forecasts: Forecasts;
  private readonly id: number;
  private readonly teamwork: Teamwork | undefined;
  private readonly spending: Spending;
  /** By enemy id. */
  private readonly outlooks: (Outlook | undefined)[] = new Array(Id.Terrain).fill(undefined);

  constructor(forecasts: Forecasts, id: number, teamwork: Teamwork | undefined) {
    this.teamwork = teamwork;
    this.forecasts = forecasts;
    this.id = id;
    this.eager = teamwork === undefined;
    this.spending = new Spending((foe) => this.outlookOn(foe));
    this.habits = {
      amongTerrain: false,
      gaugeFor,
      intentsOf: (activation, winner, loser) => this.spending.intentsOf(activation, winner, loser),
    };
  }

  act(activation: Activation, actor: Fighter): boolean {
    return this.actAgainst(activation, actor, targetsOf(activation, actor));
  }

  choose(activation: Activation, actor: Fighter, enemies: number): Fighter {
    return this.teamwork?.choose(activation, actor, enemies) ?? activation.field.nearest(actor, enemies);
  }

  actOn(activation: Activation, actor: Fighter, target: Fighter): boolean {
    return this.actAgainst(activation, actor, target.bit);
  }

  spend(activation: Activation, winner: Fighter, loser: Fighter): void {
    this.spending.spend(activation, winner, loser);
  }

  buyNext(activation: Activation, winner: Fighter, loser: Fighter): boolean {
    return this.spending.buyNext(activation, winner, loser);
  }

  /** Takes an action against one of a set of enemies. */
  private actAgainst(activation: Activation, actor: Fighter, enemies: number): boolean {
    // Prone, it keeps half of its result. Helpless, it has none.
    if (actor.kit.helpless === 1 && activation.pickUp(actor)) return true;
    if (activation.stand(actor) || activation.pickUp(actor)) return true;
    if (actor.engaged !== 0 && (activation.open & May.Attack) === 0) return false;
    const { teamwork } = this;
    if (teamwork === undefined || sizeOf(activation.field.standing) === 2)
      return this.actAlone(activation, actor, activation.field.fighters[firstOf(enemies)]);
    if (actor.engaged === 0)
      return this.advance(activation, actor, teamwork.choose(activation, actor, enemies), teamwork);
    const victim = teamwork.victim(activation, actor, enemies);
    return victim !== undefined && activation.attack(actor, victim);
  }

  /** One against one. */
  private actAlone(activation: Activation, actor: Fighter, foe: Fighter): boolean {
    if (actor.engaged !== 0)
      return !this.prefersToWait(activation, actor, foe) && activation.attack(actor, foe);
    return !this.prefersToStay(activation, actor, foe) && this.approach(activation, actor, foe, 1);
  }

  /** A move in a team fight. */
  private advance(activation: Activation, actor: Fighter, target: Fighter, teamwork: Teamwork): boolean {
    const wide = teamwork.wayRound(activation, actor);
    if (wide !== undefined && activation.move(actor, target, Way.Wide, actor.profile.move, wide)) return true;
    const stride = teamwork.stride(activation, actor, target);
    if (stride === 0) return false;
    if (stride !== CHARGE) return activation.move(actor, target, Way.Toward, stride);
    // Friends that go round an enemy end up on different sides of it. One on its own gains less, and keeps its attack.
    const { actions } = activation;
    const keepsAttack = actions > 1 && isAlone(activation, actor);
    return this.approach(activation, actor, target, keepsAttack ? 0 : Math.min(2, actions));
  }

  private outlookOn({ id }: Fighter): Outlook {
    this.outlooks[id] ??= this.forecasts.outlook(this.id, id);
    return this.outlooks[id];
  }

  /** It goes round the target if that takes no more than `flankingMoves`. */
  private approach(activation: Activation, actor: Fighter, target: Fighter, flankingMoves: number): boolean {
    const { field, walker, allActions } = activation;
    const { breakable, standing } = field.terrain;
    if (walker.canFlank(actor, target, flankingMoves) && activation.move(actor, target, Way.Around))
      return true;
    const longest = LONGEST_DETOUR * allActions * actor.profile.move;
    const breaks =
      (breakable & standing) !== 0 &&
      (actor.profile.actions & May.AttackTerrain) !== 0 &&
      walker.hasShortcut(actor, target, longest);
    if (!breaks) return activation.move(actor, target, Way.Toward);
    if (activation.move(actor, target, Way.Through)) return true;
    return (
      field.terrain.around(breakable & standing, actor, actor.kit.reach) !== 0 &&
      activation.attackTerrain(actor)
    );
  }

  /** Left apart, the foe must spend an action to come back, which it may need to stand or pick up. */
  private prefersToStay(activation: Activation, actor: Fighter, target: Fighter): boolean {
    const gap = reachBetween(actor, target);
    if (activation.actions === activation.allActions || actor.yards[target.id] > gap + actor.profile.move)
      return false;
    const outlook = this.outlookOn(target);
    if (outlook.hasty) return false;
    const plight = plightOf(target) | (activation.sight.sees(target, actor) ? 0 : Plight.Flanked);
    const closed = activation.walker.canFlank(actor, target, 1) ? plight | Plight.Flanked : plight;
    return outlook.pass(plight, outlook.grid.gaps - 1) > outlook.pass(closed, gap) + WORTH_WAITING;
  }

  /**
   * A contest is the same whoever starts it, so an attack made off guard, or with no action left to get up again,
   * can be worse than letting the foe start the next one. It never waits out a whole activation, which could stall.
   */
  private prefersToWait(activation: Activation, actor: Fighter, target: Fighter): boolean {
    const { actions, allActions, sight } = activation;
    if (actions === allActions || this.outlookOn(target).hasty) return false;
    if (activation.isOffGuard(actor, target) && sight.sees(actor, target)) return true;
    const outlook = this.outlookOn(target);
    const [gap, plight] = [actor.yards[target.id], plightOf(target)];
    const attacking = plight | (activation.isOffGuard(target, actor) ? Plight.Flanked : 0);
    const waiting = plight | (sight.sees(target, actor) ? 0 : Plight.Flanked);
    return outlook.exchange(true, actions - 1, attacking, gap) + WORTH_WAITING < outlook.pass(waiting, gap);
  }
}
