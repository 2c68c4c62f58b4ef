import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { Runner } from '../../engine/runner/runner.ts';
import { mostDuels } from '../../engine/runner/stopping-rules.ts';
import { applyEdits } from '../../engine/scenario/edit.ts';
import { resolve } from '../../engine/scenario/resolve.ts';
import type { Pairing } from '../../engine/scenario/scenario.ts';
import { surveyed, withEveryWord } from '../../engine/scenario/surveyed.ts';
import { studyWeights, type Weight } from '../../engine/studies/weights.ts';
import { formatAmount, formatEstimate, formatValue } from '../../reports/format.ts';
import { typed } from '../../reports/typed.ts';
import { useEditing } from '../context.ts';
import { describePath } from '../editor/fields.ts';
import { splitEdit } from '../edits/edits.ts';
import { playsBest } from '../playing/play-edits.ts';
import { useTask } from '../playing/use-task.ts';
import { TaskProgress } from '../progress.tsx';

/** Enough to tell the large steps from the small, which is all that a suggestion needs. */
const DUELS = 2048;
const MOST_SHOWN = 3;

interface Props {
  readonly fighter: string;
  readonly matchup: Pairing;
  readonly isSettled: boolean;
}

/** The steps of a fighter's stats that gain it most, as `pommel weights` finds them, each ready to try. */
export function HelpfulSteps({ fighter, matchup, isSettled }: Props): VNode | null {
  const { draft, key, pool, add } = useEditing();
  // With `best`, each step may take seconds to solve, so the reader decides whether to spend them.
  const isSlow = useMemo(() => playsBest(draft), [draft]);
  const question = JSON.stringify([key, fighter, matchup]);
  const [asked, setAsked] = useState<string>();
  const task = useTask<readonly Weight[]>(
    isSettled && (!isSlow || asked === question) ? question : undefined,
    async ({ signal, onProgress, show }) => {
      const duels = Math.min(DUELS, mostDuels(resolve(draft)));
      const brief = surveyed(applyEdits(draft, [{ path: ['duels'], value: duels }]));
      const runner = new Runner(pool.backend(signal), { signal, onProgress });
      const { weights } = await withEveryWord(brief, () => studyWeights(brief, runner, { fighter, matchup }));
      show(weights.filter(({ effect }) => effect === 'gain').slice(0, MOST_SHOWN));
    },
  );
  if (!isSettled) return null;
  if (task.status === 'idle')
    return (
      <button type="button" onClick={() => setAsked(question)}>
        Find what would help
      </button>
    );
  if (task.status === 'failed') return <p class="note">No step could be measured: {task.error}</p>;
  if (!task.value)
    return (
      <p class="note" aria-busy="true">
        Trying a step of each stat. <TaskProgress task={task} waitsForBest={isSlow} />
      </p>
    );
  if (task.value.length === 0) return <p class="note">No single step of a stat clearly helps it.</p>;
  return (
    <ul class="steps" aria-label="The steps that help most">
      {task.value.map(({ path, from, to, win_rate }) => {
        const edit = `${path}=${typed(to)}`;
        const [section, name, ...inside] = splitEdit(draft, edit).path;
        const label = `${section === 'fighters' ? '' : `${name}: `}${describePath(inside)}`;
        return (
          <li key={path}>
            <span>
              {label} {formatValue(from)} → {formatValue(to)}
            </span>
            <b data-tip={`It wins ${formatEstimate(win_rate, 'points')} more duels in 100.`}>
              {formatAmount(win_rate.value, 'points', 0)} wins
            </b>
            <button type="button" aria-label={`Try ${edit}`} onClick={() => add(edit)}>
              Try
            </button>
          </li>
        );
      })}
    </ul>
  );
}
