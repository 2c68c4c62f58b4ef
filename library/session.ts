import { formatProblem, InputError } from '../engine/errors.ts';
import { type LoadedScenario, loadScenario, nameOf, type Source } from '../engine/files/load.ts';
import { VERSION } from '../engine/results/result.ts';
import { GameFault } from '../engine/runner/fault.ts';
import type { Journal } from '../engine/runner/journal.ts';
import { RulesetError } from '../engine/runner/ruleset-error.ts';
import { Runner } from '../engine/runner/runner.ts';
import { conditionsSetting } from '../engine/scenario/conditions.ts';
import type { Draft } from '../engine/scenario/draft.ts';
import { applyEdits, type Edit } from '../engine/scenario/edit.ts';
import { placeAt } from '../engine/scenario/places.ts';
import { remarksOn, resolve } from '../engine/scenario/resolve.ts';
import type { Ruleset } from '../engine/scenario/ruleset.ts';
import { SAMPLING_KEYS } from '../engine/scenario/scenario.ts';
import { surveyed, withEveryWord } from '../engine/scenario/surveyed.ts';
import { noticeOf } from '../engine/sheets/reading.ts';
import { affectsSheetReading } from '../engine/sheets/settings.ts';
import { chooseSideOrder, isSideOrderOpen, variantsOf } from '../engine/studies/side-order.ts';
import { axesOf, parseAxis, type Varied } from '../engine/studies/vary.ts';
import { quote } from '../engine/typed-text.ts';
import { listed } from '../reports/format.ts';
import { type OwnOptions, type Result, STUDIES, type StudyName, studyNamed } from '../reports/studies.ts';
import { backendFor } from './backends.ts';
import { changeEdits, flagEdits, type Options, sheetKeys } from './options.ts';
import { checkOutput, writeOutput } from './output.ts';
import { isShipped, pluginOf, rulesetsFor, stampOf } from './plugins.ts';
import { explained, type Origin } from './reproduce.ts';
import { withJournal } from './resume.ts';

const origins = new WeakMap<Draft['lineage'], Origin>();

export function otherReleaseNotice(file: string, version: string): string {
  return `${file} was made by Pommel ${version}, and this is ${VERSION}, so the same dice may give other duels. CHANGELOG.md says what has changed.`;
}

export function notifyRemarks(drafts: readonly Draft[], { onNotice }: Options): void {
  if (onNotice) for (const text of new Set(drafts.flatMap(remarksOn).map(formatProblem))) onNotice(text);
}

/**
 * `--exact` overrides `--duels` and `--precision` with a notice and not an error, since a script may pass the
 * same flags to every command.
 */
function withFlags(draft: Draft, edits: readonly Edit[], { exact, onNotice }: Options): Draft {
  const isIdle = ({ path }: Edit): boolean => exact === true && SAMPLING_KEYS.some((key) => key === path[0]);
  for (const { place } of edits.filter(isIdle))
    onNotice?.(`${place} has no effect with --exact, which plays no duel.`);
  return applyEdits(
    draft,
    edits.filter((edit) => !isIdle(edit)),
  );
}

function remarkOnOverruled(
  draft: Draft,
  { path, place }: Pick<Edit, 'path' | 'place'>,
  { onNotice }: Options,
): void {
  const names = conditionsSetting(draft, path).map(quote);
  if (names.length > 0)
    onNotice?.(`${place} has no effect under ${listed(names)}, as a condition's own value comes last.`);
}

/** Reads a scenario of one of these rulesets, and makes the options' changes to it. */
export async function readScenario(
  source: Source,
  options: Options,
  rulesets: readonly Ruleset[],
): Promise<LoadedScenario> {
  const loaded = await loadScenario(source, rulesets, sheetKeys(options.set));
  const { draft, inputs, sheets = [], madeBy = VERSION } = loaded;
  for (const notice of sheets.map(noticeOf)) if (notice) options.onNotice?.(notice);
  if (madeBy !== VERSION) options.onNotice?.(otherReleaseNotice(nameOf(source), madeBy));
  const { name } = draft.ruleset;
  if (pluginOf(draft.ruleset) && isShipped(name))
    options.onNotice?.(
      `Pommel ships a game named "${name}" too, and plays a scenario by that one whenever --ruleset is left out. Another name for yours is safer.`,
    );
  const changes = changeEdits(draft, options.set).filter(
    ({ path, value }) => !affectsSheetReading(path, value),
  );
  const edited = withFlags(draft, [...changes, ...flagEdits(options)], options);
  for (const change of changes) remarkOnOverruled(edited, change, options);
  if (typeof source === 'string') origins.set(draft.lineage, { file: source, set: options.set });
  return { ...loaded, draft: edited, inputs: [...inputs, ...(pluginOf(draft.ruleset)?.files ?? [])] };
}

/** The same, ready to play. `others` are drafts that will be played beside it. */
export async function load(
  source: Source,
  options: Options,
  others: readonly Draft[] = [],
): Promise<LoadedScenario> {
  const loaded = await readScenario(source, options, await rulesetsFor(options.ruleset));
  return { ...loaded, draft: surveyed(loaded.draft, others) };
}

export function remarkOnSeed({ seed, onNotice }: Options): void {
  if (seed !== undefined) onNotice?.('--seed has no effect on an exact answer, which rolls no dice.');
}

/** Lays a study's own journal over the one that `--resume` reads. */
type WrapJournal = (journal: Journal) => Journal;

/** Calls `use` with a runner for a draft's game, and stops its threads afterwards. */
export type WithRunner = <Answer>(draft: Draft, use: (runner: Runner) => Promise<Answer>) => Promise<Answer>;

/**
 * Runs one command's work under one journal. Write the output inside `work`, so that the duels can be resumed if
 * the disk is full.
 */
export function inSession<Answer>(
  drafts: readonly Draft[],
  options: Options,
  work: (withRunner: WithRunner) => Promise<Answer>,
  wrap: WrapJournal = (journal) => journal,
): Promise<Answer> {
  const subject = drafts.map((draft) => [stampOf(draft.ruleset, draft.old?.ruleset), resolve(draft)]);
  notifyRemarks(drafts, options);
  return withJournal(subject, options, (journal) =>
    work(async (draft, use) => {
      const backend = await backendFor(draft.ruleset, options, draft.old?.ruleset);
      try {
        return await withEveryWord(draft, () =>
          use(new Runner(backend, { ...options, journal: wrap(journal), game: draft.ruleset })),
        );
      } catch (error) {
        if (error instanceof GameFault) {
          const problem = { place: pluginOf(draft.ruleset)?.given, message: error.message, fix: error.fix };
          throw Object.assign(new InputError(problem), { cause: error });
        }
        if (!(error instanceof RulesetError)) throw error;
        const played = (error.duelInputs.setup.isOld && draft.old) || draft;
        throw explained(error, played, origins.get(played.lineage));
      } finally {
        await backend.close();
      }
    }),
  );
}

/**
 * Decides whether a ranking plays each pair both ways. Only a user's game needs trial duels for that, as the
 * shipped ones say when their sides differ.
 */
export function withSideOrder(
  draft: Draft,
  runner: Runner,
  { others = [], vary = [] }: OtherInputs = {},
): Promise<Draft> {
  if (!isSideOrderOpen(draft)) return Promise.resolve(draft);
  const isOwn = [draft, ...others].some(({ ruleset }) => pluginOf(ruleset) && !ruleset.written);
  return chooseSideOrder(draft, [...others, ...variantsOf(draft, vary, isOwn)], isOwn ? runner : undefined);
}

/** The other drafts and the `--vary` texts that a study will also play. */
interface OtherInputs {
  readonly others?: readonly Draft[];
  readonly vary?: readonly string[];
}

/** What every command does: check the scenario and the output folder, then play, then write. */
export async function playAndWrite<Answer extends Result>(
  command: Answer['command'],
  loaded: LoadedScenario & OtherInputs,
  options: Options,
  study: (draft: Draft, runner: Runner) => Promise<Answer>,
  wrap?: WrapJournal,
): Promise<Answer> {
  const { draft, inputs } = loaded;
  if (resolve(draft).exact && !STUDIES[command].alwaysRolls) remarkOnSeed(options);
  if (resolve(draft).conditions && !STUDIES[command].takesConditions) {
    throw new InputError({
      place: placeAt(draft.data, ['conditions'], 'key') ?? draft.place,
      message: `"${command}" cannot judge over the scenario's conditions`,
      fix: 'Add --set conditions=null to leave them out, and further --set flags to ask about one of them.',
    });
  }
  for (const { place, targets } of loaded.vary?.map((text) => parseAxis(text, draft)) ?? [])
    remarkOnOverruled(draft, { path: targets[0].path, place }, options);
  await checkOutput(command, options, inputs);
  return inSession(
    [draft],
    options,
    async (withRunner) => {
      const result = await withRunner(draft, async (runner) =>
        study(command === 'replay' ? draft : await withSideOrder(draft, runner, loaded), runner),
      );
      await writeOutput(result, options, inputs, [], loaded);
      return result;
    },
    wrap,
  );
}

/** Loads a scenario, and runs the named study on it. */
export async function runStudy<Name extends StudyName>(
  name: Name,
  source: Source,
  options: Options & OwnOptions<Name>,
): Promise<Result<Name>> {
  const { plan, flags = [] } = studyNamed(name);
  if (!plan) throw new Error(`The study "${name}" has no plan.`);
  const isVaried = flags.some(({ usage }) => usage.startsWith('--vary '));
  const loaded = {
    ...(await load(source, options)),
    vary: isVaried ? axesOf(options as Partial<Varied>) : [],
  };
  return playAndWrite(name, loaded, options, (draft, runner) => plan(draft, runner, options)) as Promise<
    Result<Name>
  >;
}
