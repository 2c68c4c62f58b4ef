// Teaches martial's `smart` by self-play, going on from the weights that it has. See docs/training.md.
import { parseArgs } from 'node:util';
import { matchupKey } from '../engine/dice/key.ts';
import { KeyedDice } from '../engine/dice/keyed-dice.ts';
import { INSTINCT } from '../sims/martial/tactics/smart/instinct/instinct.ts';
import type { Lesson } from './dilemma.ts';
import { Pairings } from './pairings.ts';
import { spar } from './sparring.ts';
import { Tutor } from './tutor.ts';
import { fittedOf, saveWeights, untrained } from './weights-file.ts';

/** Lessons are drawn from the latest so many tickets. One has more tickets the more often it came up. */
const TICKETS = 600_000;
const ticketsFor = (times: number): number => times ** 0.6 / 6;
const BATCH = 256;
const BATCHES_A_MATCHUP = 2;
const MATCHUPS_A_SAVE = 250;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    seed: { type: 'string', default: '1' },
    rate: { type: 'string', default: '0.003' },
    forget: { type: 'boolean' },
  },
});
const [matchups, seed, firstRate] = [positionals[0] ?? 10_000, values.seed, values.rate].map(Number);

const dice = new KeyedDice(matchupKey(seed, 'x', 'y', 'training'));
if (values.forget) {
  saveWeights(untrained(dice));
  process.exit();
}

const pairings = new Pairings(dice);
const tutors = new Map(Object.values(INSTINCT).map((network) => [network, new Tutor(network)]));
const tickets: { lesson: Lesson; weight: number }[] = [];
let issued = 0;

for (let done = 1; done <= matchups; done++) {
  dice.startDuel(done);
  for (const lesson of spar(pairings.next(), dice.word())) {
    const due = ticketsFor(lesson.tried.reduce((sum, { times }) => sum + times, 0));
    const ticket = { lesson, weight: 1 / due };
    for (let left = due - dice.word() / 2 ** 32; left > 0; left--) tickets[issued++ % TICKETS] = ticket;
  }
  // It starts gently, while there are few lessons, and ends at rest.
  const rate = firstRate * Math.min(done / 200, 1 - done / matchups);
  for (let batch = 0; batch < BATCHES_A_MATCHUP; batch++) {
    for (let drawn = 0; drawn < BATCH; drawn++) {
      const { lesson, weight } = tickets[dice.die(tickets.length) - 1];
      tutors.get(lesson.network)?.study(lesson, weight);
    }
    for (const tutor of tutors.values()) tutor.step(rate);
  }
  if (done % MATCHUPS_A_SAVE !== 0 && done !== matchups) continue;
  saveWeights({ actions: fittedOf(INSTINCT.actions), defenses: fittedOf(INSTINCT.defenses) });
  console.log(`${done} matchups in ${Math.round(process.uptime())} s`);
}
