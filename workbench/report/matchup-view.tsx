import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { MatchupResult } from '../../engine/results/matchup.ts';
import { type ResultHead, resultHead } from '../../engine/results/result.ts';
import { Runner } from '../../engine/runner/runner.ts';
import { resolve } from '../../engine/scenario/resolve.ts';
import { surveyed, withEveryWord } from '../../engine/scenario/surveyed.ts';
import { playMatchups } from '../../engine/studies/run.ts';
import type { Published } from '../../reports/page/content.ts';
import { type PageReport, pageReport } from '../../reports/page/page-report.ts';
import { presentMatchup } from '../../reports/presenters/run.ts';
import { type Editing, usePage } from '../context.ts';
import { playsBest } from '../playing/play-edits.ts';
import { useTask } from '../playing/use-task.ts';
import { TaskProgress } from '../progress.tsx';
import { MatchupPicker } from '../replay/matchup-picker.tsx';
import { ViewLink } from '../view-link.tsx';
import { Answer } from './answer.tsx';

/**
 * One matchup of many, in full. It is played in the page if the page does not include it, or if an edit affects
 * it.
 */
export function MatchupView({ isSettled }: { isSettled: boolean }): VNode {
  const { content, state, store, editing } = usePage();
  const { head, study, source } = content.published as Published;
  const scenario = editing ? resolve(editing.draft) : head.scenario;
  const index = Math.min(state.matchup ?? 0, scenario.matchups.length - 1);
  const reportOf = (of: ResultHead, matchup: MatchupResult): PageReport =>
    pageReport(presentMatchup(of, matchup, index, source));

  const carried = useMemo(() => {
    const matchups = (study?.command === 'run' && study.matchups) || [];
    if (!editing || editing.draft === editing.game.base)
      return matchups[index] && reportOf(head, matchups[index]);
    const known = editing.game.unchanged(editing.draft, matchups)(scenario.matchups[index]);
    return known && reportOf(resultHead('run', editing.draft, scenario), known);
  }, [editing, index]);
  const task = useTask<PageReport>(
    editing && !carried ? `${index} ${editing.key}` : undefined,
    async ({ signal, onProgress, show }) => {
      const { pool, draft: edited } = editing as Editing;
      const draft = surveyed(edited);
      const runner = new Runner(pool.backend(signal), { signal, onProgress });
      const [matchup] = await withEveryWord(draft, () =>
        playMatchups(draft, runner, [scenario.matchups[index]]),
      );
      show(reportOf(resultHead('run', draft, scenario), matchup));
    },
  );
  const report = carried ?? task.value;
  return (
    <>
      <div class="toolbar">
        <ViewLink to={{ view: 'matchups' }}>← All matchups</ViewLink>
        <MatchupPicker
          scenario={scenario}
          matchup={index}
          onPick={(matchup) => store.update({ matchup, duel: undefined, step: undefined })}
        />
      </div>
      {report && <Answer key={index} report={report} sections={report.sections} isSettled={isSettled} />}
      {editing && !report && task.status === 'working' && (
        <p aria-busy="true">
          Playing this matchup. <TaskProgress task={task} waitsForBest={playsBest(editing.draft)} />
        </p>
      )}
      {!report && task.status !== 'working' && (
        <p class="problem" role="alert">
          This matchup cannot be shown: {task.error ?? 'the page does not carry it, and cannot play it.'}
        </p>
      )}
    </>
  );
}
