import { ChunkPlayer, type PlayedChunk } from '../engine/runner/chunk.ts';
import type { Task } from '../engine/workers/local.ts';
import { GAMES } from './games.ts';

const players = new Map(GAMES.map((game) => [game.name, new ChunkPlayer(game)]));

export default function play({ game, chunks }: Task): PlayedChunk[] {
  const player = players.get(game) as ChunkPlayer;
  return chunks.map((chunk) => player.play(chunk));
}
