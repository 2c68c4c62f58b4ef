import { type Chunk, ChunkPlayer } from '../engine/runner/chunk.ts';
import type { Answer } from './playing/backend.ts';
import { evaluateRuleset } from './ruleset.ts';

let player: ChunkPlayer;

// The first message is the ruleset's code. Each later one is a batch of chunks, and gets one answer.
self.onmessage = ({ data }: MessageEvent<string | readonly Chunk[]>): void => {
  if (typeof data === 'string') {
    player = new ChunkPlayer(evaluateRuleset(data));
    return;
  }
  let answer: Answer;
  try {
    answer = data.map((chunk) => player.play(chunk));
  } catch (error) {
    answer = (error as Error).message ?? String(error);
  }
  self.postMessage(answer);
};
