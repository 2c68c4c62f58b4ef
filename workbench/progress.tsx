import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { counted } from '../reports/format.ts';
import type { Task } from './playing/use-task.ts';

const TICK_MILLISECONDS = 200;

/** How far a task has come. `waitsForBest` says why nothing may happen for a while. */
export function TaskProgress({ task, waitsForBest }: { task: Task<unknown>; waitsForBest: boolean }): VNode {
  const [ticks, setTicks] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setTicks((count) => count + 1), TICK_MILLISECONDS);
    return () => clearInterval(timer);
  }, []);
  const { played = 0, planned = 0, unit } = task.progress() ?? {};
  const seconds = Math.floor((ticks * TICK_MILLISECONDS) / 1000);
  const waiting =
    waitsForBest || unit
      ? `${waitsForBest ? 'Working out the best play' : 'Solving'}… ${seconds} s`
      : 'Starting…';
  return (
    <span class="progress">
      {played > 0 ? (
        <progress aria-label="Progress" value={played} max={planned} />
      ) : (
        <progress aria-label="Progress" />
      )}
      <span>{played > 0 ? counted(played, unit ? 'matchup' : 'duel') : waiting}</span>
    </span>
  );
}
