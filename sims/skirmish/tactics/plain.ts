import { Way } from '../field/walker.ts';
import type { Fighter } from '../fighter.ts';
import { May, Rule } from '../options.ts';
import type { Activation } from '../rules/activation.ts';
import { Stride } from '../rules/combat-rules.ts';
import type { Exchange } from '../rules/exchange.ts';
import { Gauge } from './gauge.ts';
import { type Fallback, type Habits, targetsOf } from './tactic.ts';

const NOTHING_ELSE = {};

function stepIn(exchange: Exchange, winner: Fighter, loser: Fighter): boolean {
  return exchange.buy(winner, loser, Rule.Step, 0, Stride.Toward);
}

/** Stand up, pick up, move, attack. Step into reach, then Strike, with the main weapon. Nothing else. */
export class Plain implements Fallback {
  readonly eager = true;
  readonly habits: Habits = {
    amongTerrain: true,
    gaugeFor: (foe, pool) => new Gauge(foe, pool, 1),
    intentsOf: () => () => NOTHING_ELSE,
  };

  act(activation: Activation, actor: Fighter): boolean {
    return this.actOn(activation, actor, this.choose(activation, actor, targetsOf(activation, actor)));
  }

  choose(activation: Activation, actor: Fighter, enemies: number): Fighter {
    return (actor.engaged === 0 ? activation.walker : activation.field).nearest(actor, enemies);
  }

  actOn(activation: Activation, actor: Fighter, target: Fighter): boolean {
    if ((activation.open & (May.Stand | May.PickUp | May.Move)) === 0)
      return activation.attack(actor, target);
    return activation.stand(actor) || activation.pickUp(actor) || activation.move(actor, target, Way.Toward);
  }

  spend({ exchange }: Activation, winner: Fighter, loser: Fighter): void {
    while (winner.yards[loser.id] > winner.kit.main.reach) if (!stepIn(exchange, winner, loser)) return;
    exchange.strikes(winner, loser, exchange.points);
  }

  buyNext({ exchange }: Activation, winner: Fighter, loser: Fighter): boolean {
    if (winner.yards[loser.id] <= winner.kit.main.reach)
      return exchange.buy(winner, loser, Rule.Strike, 0, 0);
    return stepIn(exchange, winner, loser);
  }
}
