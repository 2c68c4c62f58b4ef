// What self-play has taught `smart`. `npm run train` writes the weights.
import fitted from './fitted.json' with { type: 'json' };
import { Network } from './network.ts';

export const INSTINCT = {
  actions: new Network(fitted.actions),
  defenses: new Network(fitted.defenses),
};
