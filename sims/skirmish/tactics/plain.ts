import { Way } from '../field/walker.ts';
import type { Fighter } from '../fighter.ts';
import { May } from '../options.ts';
import type { Activation } from '../rules/activation.ts';
import { Stride } from '../rules/exchange.ts';
import { type Fallback, targetsOf } from './tactic.ts';

/** Stand up, pick up, move, attack. Step into reach, then Strike, with the main weapon. Nothing else. */
export class Plain implements Fallback {
  readonly eager = true;

  act(activation: Activation, actor: Fighter): boolean {
    return this.actOn(activation, actor, this.choose(activation, actor, targetsOf(activation, actor)));
  }

  choose(activation: Activation, actor: Fighter, enemies: number): Fighter {
    return activation.field.nearest(actor, enemies);
  }

  actOn(activation: Activation, actor: Fighter, target: Fighter): boolean {
    if ((activation.open & (May.Stand | May.PickUp | May.Move)) === 0)
      return activation.attack(actor, target);
    return activation.stand(actor) || activation.pickUp(actor) || activation.move(actor, target, Way.Toward);
  }

  habit({ kit, yards }: Fighter, loser: Fighter): number {
    return yards[loser.id] <= kit.main.reach ? kit.strikeCost : 0;
  }

  spend({ exchange }: Activation, winner: Fighter, loser: Fighter): void {
    while (winner.yards[loser.id] > winner.kit.main.reach)
      if (!exchange.stride(winner, loser, Stride.Toward)) return;
    exchange.strikeOut(winner, loser);
  }

  buyNext({ exchange }: Activation, winner: Fighter, loser: Fighter): boolean {
    if (winner.yards[loser.id] <= winner.kit.main.reach) return exchange.strike(winner, loser);
    return exchange.stride(winner, loser, Stride.Toward);
  }
}
