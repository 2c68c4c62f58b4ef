import { cached } from '../collections.ts';
import type { Tabulated } from './dice.ts';
import type { Odds } from './distribution.ts';
import { matchupKey } from './key.ts';
import { KeyedDice } from './keyed-dice.ts';
import { oddsOf } from './odds.ts';

const SAMPLES = 1 << 14;
const known = new WeakMap<object, Odds>();

function sampled(play: (dice: KeyedDice) => number): Odds {
  const dice = new KeyedDice(matchupKey(0, '', '', 'chances'));
  const times = new Map<number, number>();
  for (let sample = 0; sample < SAMPLES; sample++) {
    dice.startDuel(sample);
    const result = play(dice);
    times.set(result, (times.get(result) ?? 0) + 1);
  }
  const results = [...times.keys()].sort((x, y) => x - y);
  return { results, chances: results.map((result) => (times.get(result) as number) / SAMPLES) };
}

/**
 * A rule's odds, for a tactic to use. If it has too many outcomes to enumerate, they are estimated by sampling
 * on fixed dice.
 */
export function chancesOf<Voice>(rule: Tabulated<Voice>): Odds {
  return rule.odds ?? cached(known, rule, () => oddsOf(rule.play) ?? sampled(rule.play));
}
