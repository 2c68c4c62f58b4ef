import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { matchupKey } from '../../engine/dice/key.ts';
import type { DuelRecord } from '../../engine/duel/replay.ts';
import { ANY_WORDS } from '../../engine/duel/vocabulary.ts';
import { LIMITS } from '../../engine/limits.ts';
import { child } from '../../engine/scenario/places.ts';
import { resolve } from '../../engine/scenario/resolve.ts';
import { type Entry, type Scenario, sideName } from '../../engine/scenario/scenario.ts';
import { setupOf } from '../../engine/scenario/setup.ts';
import { foldText } from '../../engine/typed-text.ts';
import { formatCount } from '../../reports/format.ts';
import { labeler, sideLabels } from '../../reports/names.ts';
import { tellConditionOf } from '../../reports/presenters/basis.ts';
import { tellEnding } from '../../reports/presenters/replay.ts';
import { useEditing, usePage } from '../context.ts';
import { playsBest } from '../playing/play-edits.ts';
import { useTask } from '../playing/use-task.ts';
import { TaskProgress } from '../progress.tsx';
import { actorOf, Battlefield, frameOf, Health } from './battlefield.tsx';
import { Log, roundName } from './log.tsx';
import { MatchupPicker } from './matchup-picker.tsx';

const KEY_STEPS: Readonly<Record<string, number>> = {
  ArrowLeft: -1,
  ArrowUp: -1,
  ArrowRight: 1,
  ArrowDown: 1,
};

/** Steps through one duel. The position after the last step shows how the duel ended. */
function Duel({ record, scenario }: { record: DuelRecord; scenario: Scenario }): VNode {
  const { state, store } = usePage();
  const { events } = record;
  const step = Math.min(state.step ?? 0, events.length);
  const goTo = (place: number): void => store.update({ step: Math.max(0, Math.min(events.length, place)) });
  const frame = useMemo(
    () => frameOf([...events, record].flatMap(({ view }) => view ?? [])),
    [events, record],
  );
  const roundStarts = useMemo(
    () => [...events.keys()].filter((at) => events[at].round !== events[at - 1]?.round),
    [events],
  );
  const roundOptions = useMemo(
    () => roundStarts.map((at) => <option value={at}>{roundName(events[at].round)}</option>),
    [events, roundStarts],
  );
  const { view } = events[step] ?? record;
  const actor = events[step] && actorOf(events[step]);
  const onKeyDown = (event: KeyboardEvent): void => {
    const by = KEY_STEPS[event.key];
    if (!by || event.altKey || (event.target as Element).matches('input, select')) return;
    event.preventDefault();
    goTo(step + by);
  };
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only gathers the keys of the controls inside it.
    <div class="duel" onKeyDown={onKeyDown}>
      <div class="toolbar transport">
        <button type="button" aria-disabled={step === 0} onClick={() => goTo(step - 1)}>
          Back
        </button>
        <button type="button" aria-disabled={step === events.length} onClick={() => goTo(step + 1)}>
          Next
        </button>
        <select
          aria-label="Jump to a round"
          value={step === events.length ? step : roundStarts.findLast((at) => at <= step)}
          onChange={({ currentTarget }) => goTo(Number(currentTarget.value))}
        >
          {roundOptions}
          <option value={events.length}>The end</option>
        </select>
        <input
          type="range"
          aria-label="Step"
          min={0}
          max={events.length}
          value={step}
          aria-valuetext={events[step]?.text ?? 'The end'}
          onInput={({ currentTarget }) => goTo(currentTarget.valueAsNumber)}
        />
        <span class="note place">
          {step < events.length
            ? `Step ${formatCount(step + 1)} of ${formatCount(events.length)}`
            : 'The end'}
        </span>
      </div>
      {view && (
        <div class="scene">
          <Battlefield view={view} frame={frame} actor={actor} />
          <Health
            view={view}
            actor={actor}
            nameOf={(name) => (child(scenario.fighters, name) as Entry | undefined)?.label || name}
          />
        </div>
      )}
      <Log events={events} step={step} onStep={goTo} />
    </div>
  );
}

/** Any duel of any matchup, a step at a time. */
export function Stepper(): VNode {
  const { state, store } = usePage();
  const { game, pool, draft: edited, key } = useEditing();
  const isBefore = state.replay === 'before' || edited === game.base;
  const draft = isBefore ? game.base : edited;
  const scenario = resolve(draft);
  const start = state.matchup === undefined ? game.published.duel : undefined;
  const matchup = Math.min(state.matchup ?? start?.matchup ?? 0, scenario.matchups.length - 1);
  const duel = Math.min(state.duel ?? start?.duel ?? 0, LIMITS.duels - 1);
  const pick = (change: { matchup?: number; duel?: number }): void =>
    store.update({ matchup, duel, step: undefined, ...change });

  // The box's text, while it is not a valid duel number.
  const [mistyped, setMistyped] = useState<string>();
  const type = (text: string): void => {
    const number = /^\d+$/.test(foldText(text)) ? Number(foldText(text)) : LIMITS.duels;
    setMistyped(number < LIMITS.duels ? undefined : text);
    if (number < LIMITS.duels) pick({ duel: number });
  };

  const pairing = scenario.matchups[matchup];
  const [a, b] = pairing.map(sideName);
  const task = useTask<DuelRecord>(
    mistyped === undefined ? `${matchup} ${duel} ${isBefore || key}` : undefined,
    async ({ signal, show }) => {
      const setup = setupOf(draft.ruleset, scenario, pairing);
      const request = {
        setup: setup.vocabulary ? { ...setup, vocabulary: ANY_WORDS } : setup,
        key: matchupKey(scenario.seed, a, b),
        duel,
      };
      show(await pool.replay(request, signal));
    },
  );
  const label = useMemo(() => labeler({ scenario }), [scenario]);
  return (
    <section class="stepper" aria-busy={task.status === 'working'}>
      <div class="toolbar">
        <MatchupPicker scenario={scenario} matchup={matchup} onPick={(index) => pick({ matchup: index })} />
        <label>
          Duel{' '}
          <input
            id="duel"
            type="text"
            inputMode="numeric"
            value={mistyped ?? duel}
            aria-invalid={mistyped !== undefined}
            onInput={({ currentTarget }) => type(currentTarget.value)}
            onBlur={() => setMistyped(undefined)}
          />
        </label>
        <button type="button" onClick={() => type(String(duel + 1))}>
          Next duel
        </button>
        {edited !== game.base && (
          <label>
            <input
              type="checkbox"
              checked={!isBefore}
              onChange={() => store.update({ replay: isBefore ? undefined : 'before' })}
            />{' '}
            With the edits
          </label>
        )}
      </div>
      {mistyped !== undefined && (
        <p class="problem" role="alert">
          Give a whole number from 0 to {formatCount(LIMITS.duels - 1)}.
        </p>
      )}
      {task.error && (
        <p class="problem" role="alert">
          This duel could not be played: {task.error}
        </p>
      )}
      {task.status === 'working' && !task.value && (
        <TaskProgress task={task} waitsForBest={playsBest(draft)} />
      )}
      {task.value && (
        <>
          <h2 class="ending">{tellEnding(task.value, sideLabels(label, { a, b }), draft.ruleset.ways)}</h2>
          {task.value.condition !== undefined && <p>{tellConditionOf(task.value.condition)}</p>}
          <Duel record={task.value} scenario={scenario} />
        </>
      )}
    </section>
  );
}
