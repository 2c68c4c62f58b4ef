// Stand up, pick up, move, attack. Step into reach, then Strike, with the main weapon. Nothing else.
import type { Offer } from '../../../engine/game.ts';
import type { Fighter } from '../fighter.ts';
import { Action, Rule, Stride } from '../options.ts';
import { ACTS, type ActionChoice, isOpen, WAIT } from './actions.ts';
import { isLegal, PURCHASES, type PurchaseChoice, STOP } from './purchases.ts';
import type { Situation } from './situation.ts';

const ORDER = [Action.Stand, Action.PickUp, Action.Move, Action.Attack].map((action) => ACTS[action]);

export function plainAction({ open, refused }: Situation, offer: Offer<ActionChoice>): ActionChoice {
  return ORDER.find((choice) => isOpen(choice, open, refused) && offer.allows(choice)) ?? WAIT;
}

export function plainPurchase(situation: Situation, offer: Offer<PurchaseChoice>): PurchaseChoice {
  const { activation, me, foe, open, refused } = situation;
  const choice =
    me.yards[foe.id] <= me.kit.main.reach ? PURCHASES[Rule.Strike][0] : PURCHASES[Rule.Step][Stride.Toward];
  return isLegal(activation.exchange, choice, open, refused) && offer.allows(choice) ? choice : STOP;
}

/** The nearest of a set of enemies. Among terrain, the one with the shortest way to it. */
export function plainTarget({ activation, me }: Situation, enemies: number): Fighter {
  return (me.engaged === 0 ? activation.walker : activation.field).nearest(me, enemies);
}
