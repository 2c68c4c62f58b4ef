import type { SingleBar } from 'cli-progress';
import type { Progress } from '../engine/runner/runner.ts';
import { formatCount } from '../reports/format.ts';
import { warn } from './exit.ts';

/** A run that will take longer than this says so at its start, even when stderr is not a terminal. */
const LONG_SECONDS = 120;
/**
 * The first duels are the slowest, so a long forecast must hold for `HELD_SECONDS` before it is shown, unless it
 * is over `SURELY_LONG_SECONDS`.
 */
const [HELD_SECONDS, SURELY_LONG_SECONDS] = [5, 3600];

function formatDuration(seconds: number): string {
  if (seconds < 90) return `${Math.ceil(seconds)} s`;
  if (seconds < 90 * 60) return `${Math.round(seconds / 60)} minutes`;
  return seconds < 48 * 3600
    ? `${(seconds / 3600).toFixed(1)} hours`
    : `${formatCount(Math.round(seconds / 86_400))} days`;
}

export interface ProgressDisplay {
  update(progress: Progress): void;
  /** Prints a line without garbling the bar. */
  say(text: string): void;
  stop(): void;
}

async function makeBar(): Promise<SingleBar> {
  const { default: progress } = await import('cli-progress');
  const format = '{stage} {bar} {percentage}%  {count}  {left}';
  return new progress.SingleBar(
    { format, barsize: 24, clearOnComplete: true, linewrap: true },
    progress.Presets.shades_classic,
  );
}

/** Shows a progress bar on a terminal. Elsewhere it prints nothing, except one line about a very long run. */
export async function showProgress(): Promise<ProgressDisplay> {
  const bar = process.stderr.isTTY ? await makeBar() : undefined;
  let warned = false;
  let longSince: number | undefined;
  const say = (text: string): void => {
    bar?.stop();
    warn(text);
  };
  return {
    say,
    update({ stage, unit, played, planned, secondsLeft }: Progress): void {
      const now = performance.now() / 1000;
      longSince = (secondsLeft ?? 0) > LONG_SECONDS ? (longSince ?? now) : undefined;
      const hasHeld = now - (longSince ?? now) > HELD_SECONDS;
      if (!warned && secondsLeft !== undefined && (hasHeld || secondsLeft > SURELY_LONG_SECONDS)) {
        warned = true;
        const plan = `This plan of ${formatCount(planned)} ${unit ?? 'duels'} will take about ${formatDuration(secondsLeft)}.`;
        const remedy =
          stage === 'Baseline'
            ? 'A wider --tolerance and --mean-tolerance'
            : 'Fewer --duels or a wider --precision';
        say(unit ? plan : `${plan} ${remedy} would shorten it.`);
      }
      if (!bar) return;
      const left = secondsLeft === undefined ? '' : `${formatDuration(secondsLeft)} left`;
      const fields = { stage, count: `${formatCount(played)} ${unit ?? 'duels'}`, left };
      if (!bar.isActive) bar.start(planned, played, fields);
      bar.setTotal(planned);
      bar.update(played, fields);
    },
    stop: () => bar?.stop(),
  };
}
