import { nameOf, type Source } from '../engine/files/load.ts';
import { ResultJournal } from '../engine/resume/result-journal.ts';
import type { Runner } from '../engine/runner/runner.ts';
import type { Draft } from '../engine/scenario/draft.ts';
import { resolve } from '../engine/scenario/resolve.ts';
import { SAMPLING_KEYS } from '../engine/scenario/scenario.ts';
import { type RunResult, studyRun } from '../engine/studies/run.ts';
import { afresh, earlierRun, withTallies } from './add-duels.ts';
import { changeEdits, flagEdits, type Options } from './options.ts';
import { load, playAndWrite } from './session.ts';

/** Who beats whom, and how? Given a run's result and `duels` or `precision`, it adds to the duels of that result. */
export async function run(source: Source, options: Options = {}): Promise<RunResult> {
  const { onNotice = () => {} } = options;
  const loaded = await load(source, options);
  const edits = [...changeEdits(loaded.draft, options.set), ...flagEdits(options)];
  const ofLength = edits.filter(({ path }) => SAMPLING_KEYS.some((key) => key === path[0]));
  const isLengthened = ofLength.length > 0 && !resolve(loaded.draft).exact;
  const earlier = isLengthened ? await earlierRun(source, loaded, onNotice) : undefined;
  // An input is never written over. But a result that only gets a new length may be, to bring its folder up to date.
  const inputs = [...loaded.inputs];
  const isReplaceable = earlier && typeof source === 'string' && ofLength.length === edits.length;
  const replaceable = isReplaceable ? inputs.splice(0, 1) : [];

  let isAdded = false;
  const journal = new ResultJournal(earlier?.tallies ?? new Map(), () => {
    if (!isAdded) onNotice(`Adding to the duels of ${nameOf(source)}.`);
    isAdded = true;
  });
  const study = async (draft: Draft, runner: Runner): Promise<RunResult> => {
    const played = await studyRun(draft, runner);
    if (earlier && !isAdded && played.matchups.some(({ exact }) => !exact))
      onNotice(afresh(source, 'has more duels than this run takes, or other ones'));
    earlier?.tallies.clear();
    const result = withTallies(played, journal.talliesOf(played.matchups), draft.ruleset);
    // One that is unchanged is left as it is, or `--watch` would see it saved and run again for ever.
    if (result.checksum === earlier?.checksum) inputs.push(...replaceable);
    return result;
  };
  return playAndWrite('run', { ...loaded, inputs }, options, study, (inner) => journal.over(inner));
}
