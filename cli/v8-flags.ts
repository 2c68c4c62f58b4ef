import { getHeapStatistics, setFlagsFromString } from 'node:v8';
import { POOL_STARTS } from '../engine/workers/channel.ts';

/**
 * V8 inlines a game's whole round into the duel loop, and reaches its size limit before it gets to the dice.
 * A higher limit makes a small game up to a quarter faster, and changes no result.
 * V8's flags belong to the whole process, so only the command sets this, and never the library.
 * It waits for the first threads, because a changed flag makes Node's own modules slower to load.
 */
export function raiseInliningLimit(): void {
  POOL_STARTS.subscribe(() => setFlagsFromString('--max-inlined-bytecode-size-cumulative=3500'));
}

/**
 * V8 takes what the first matchups allocate to be long-lived, and then puts the like of it straight among its old
 * objects. In a roster it is soon garbage, and there it keeps all that it points to alive until a full collection.
 */
export function stopPretenuring(): void {
  POOL_STARTS.subscribe(() => setFlagsFromString('--no-allocation-site-pretenuring'));
}

const LARGE_HEAP_BYTES = 48 * 1024 * 1024;

/**
 * V8 lets a heap grow to four times what is in use before it collects, which for a large result is gigabytes.
 * Collecting sooner costs time, so it starts only once the heap is large.
 */
export function limitHeapGrowth(): void {
  const timer = setInterval(() => {
    if (getHeapStatistics().used_heap_size < LARGE_HEAP_BYTES) return;
    setFlagsFromString('--heap-growing-percent=10');
    clearInterval(timer);
  }, 100).unref();
}
