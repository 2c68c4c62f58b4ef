// The script of each Web Worker. Replays are played here too, since `best` may first take seconds to work out.
import { replayDuel } from '../../engine/duel/replay.ts';
import type { Game } from '../../engine/duel/types.ts';
import { withVocabulary } from '../../engine/duel/vocabulary.ts';
import { ChunkPlayer } from '../../engine/runner/chunk.ts';
import { ChunkFault } from '../../engine/runner/fault.ts';
import type { Reply, Request } from './messages.ts';
import { evaluateRuleset } from './ruleset.ts';

let game: Game;
let player: ChunkPlayer;

function reply(request: Request): Reply {
  try {
    if ('chunks' in request) return { value: player.playBatch(request.chunks) };
    const { setup, key, duel } = request;
    return { value: replayDuel(withVocabulary(game, setup.vocabulary), setup, key, duel) };
  } catch (error) {
    return error instanceof ChunkFault ? { fault: error.fault } : { error: String(error) };
  }
}

self.onmessage = ({ data }: MessageEvent<string | Request>): void => {
  if (typeof data === 'string') {
    game = evaluateRuleset(data);
    player = new ChunkPlayer(game);
  } else self.postMessage(reply(data));
};
