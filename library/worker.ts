// A thread's entry for a local run of a shipped game. It loads no schema, so it starts fast.
import { workerData } from 'node:worker_threads';
import type { Game } from '../engine/game.ts';
import { serveTasks, type ThreadData } from '../engine/workers/task.ts';
import { GAMES } from './games.ts';

const { game } = workerData as ThreadData;

export default serveTasks(GAMES.find(({ name }) => name === game) as Game);
