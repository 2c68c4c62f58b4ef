import toyDuel from '../../examples/toy-duel.ts';
import { ChunkPlayer } from '../runner/chunk.ts';
import { Runner } from '../runner/runner.ts';
import { applyEdits, parseEdit } from '../scenario/edit.ts';
import { draftOf } from '../testing/scenarios.ts';

export const toy: any = toyDuel;
export const STARTER = { skill: 13, defense: 10, hp: 12 };
export const SECOND = { skill: 12, defense: 9, hp: 12 };

export const toyDraft = (more = {}) =>
  draftOf(toy, { arena: { first: 'a' }, fighters: { starter: STARTER, second: SECOND }, ...more });

/** A runner with no threads, and no pauses between batches. */
export function runnerFor(game, options = {}) {
  const player = new ChunkPlayer(game);
  const play = async (chunks) => chunks.map((chunk) => player.play(chunk));
  return new Runner({ lanes: 1, play, close: async () => {} }, options);
}

export const edited = (draft, ...sets: string[]) =>
  applyEdits(
    draft,
    sets.map((set) => parseEdit(set, draft)),
  );

function atOrUnder(target: number): number {
  let ways = 0;
  for (let roll = 0; roll < 216; roll++)
    if ((roll % 6) + (Math.floor(roll / 6) % 6) + Math.floor(roll / 36) + 3 <= target) ways++;
  return ways / 216;
}

export const hitChance = (attacker, foe) => atOrUnder(attacker.skill) * (1 - atOrUnder(foe.defense));

/** The chance that a fighter has felled its foe within 0, 1, 2 and so on of its own attacks, each of 1d6. */
function felledWithin(attacker, foe): number[] {
  const hit = hitChance(attacker, foe);
  let left = Array.from({ length: foe.hp + 1 }, (_, hp) => Number(hp === foe.hp));
  const within = [0];
  while (within.length <= 100) {
    const next = left.map((chance, hp) => (hp === 0 ? chance : chance * (1 - hit)));
    for (let hp = 1; hp <= foe.hp; hp++)
      for (let die = 1; die <= 6; die++) next[Math.max(0, hp - die)] += (left[hp] * hit) / 6;
    left = next;
    within.push(left[0]);
  }
  return within;
}

/** The exact outcome of the toy duel, worked out with no dice. */
export function exactToy(starter, second, maxRounds = 100) {
  const [first, other] = [felledWithin(starter, second), felledWithin(second, starter)];
  let [wins, losses, rounds] = [0, 0, 0];
  for (let round = 1; round <= maxRounds; round++) {
    wins += (first[round] - first[round - 1]) * (1 - other[round - 1]);
    losses += (other[round] - other[round - 1]) * (1 - first[round]);
    rounds += (1 - first[round - 1]) * (1 - other[round - 1]);
  }
  return { wins, losses, rounds, score: (1 + wins - losses) / 2 };
}

export const holds = ({ low, high }: any, truth: number) => low <= truth && truth <= high;

/** The share of seeds for which each of a study's checks is true. */
export async function sharesOver(seeds: number, check: (seed: number) => Promise<boolean[]>) {
  const counts: number[] = [];
  for (let seed = 1; seed <= seeds; seed++)
    for (const [at, held] of (await check(seed)).entries()) counts[at] = (counts[at] ?? 0) + Number(held);
  return counts.map((count) => count / seeds);
}
