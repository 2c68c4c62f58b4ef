import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { counted } from '../../reports/format.ts';
import { useEditing } from '../context.ts';
import type { EditedReport } from '../playing/edited-report.ts';
import { playsBest } from '../playing/play-edits.ts';
import type { Task } from '../playing/use-task.ts';
import { TaskProgress } from '../progress.tsx';

function tell({ status, value, error }: Task<EditedReport>): string {
  const finding = value?.comparison.findings[0];
  if (status === 'failed') return `Your edits could not be played: ${error}`;
  if (status === 'stopped')
    return finding
      ? `Stopped early, so these figures are rough. ${finding}`
      : 'Stopped before any figure was in.';
  if (status === 'working') return finding ? `So far: ${finding}` : 'Playing your edits.';
  return finding ?? '';
}

/** Under the tabs, on every view: what the edits change, and whether the figures are final. */
export function EditStatus({ task }: { task: Task<EditedReport> }): VNode | null {
  const { draft, key, problems } = useEditing();
  const waitsForBest = useMemo(() => playsBest(draft), [draft]);
  if (task.status === 'idle' && problems.size === 0) return null;
  return (
    <section class="edit-status" aria-label="Your edits" data-status={task.status}>
      <p role="status" aria-busy={task.status === 'working'}>
        {problems.size > 0 && <b class="problem">{counted(problems.size, 'edit')} left out as not valid. </b>}
        {tell(task)}
      </p>
      {task.status === 'working' && <TaskProgress key={key} task={task} waitsForBest={waitsForBest} />}
      {(task.status === 'working' || task.status === 'stopped') && (
        <button type="button" onClick={task.status === 'working' ? task.stop : task.restart}>
          {task.status === 'working' ? 'Stop' : 'Go on'}
        </button>
      )}
    </section>
  );
}
