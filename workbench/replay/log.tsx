import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { DuelEvent } from '../../engine/duel/replay.ts';
import { workings } from '../../reports/presenters/replay.ts';
import { Cited } from '../explain.tsx';
import { ScrollBox } from '../scroll-box.tsx';
import { actorOf, Token } from './battlefield.tsx';

/** A stalemate may have a hundred thousand steps, so a log longer than this is shown a part at a time. */
const STEPS_AT_ONCE = 1000;

export const roundName = (round: number): string => (round === 0 ? 'The start' : `Round ${round}`);

function StepText({ event }: { event: DuelEvent }): VNode {
  const actor = actorOf(event);
  return (
    <>
      {event.view && actor ? <Token view={event.view} figure={actor} /> : <span />}
      <span>
        <span>
          {/* Only in parentheses, since a fighter too may be named B2. */}
          {event.text
            .split(/(\([A-Z]\d+\))/)
            .map((part, at) => (at % 2 === 1 ? <Cited text={part} isTabStop={false} /> : part))}
        </span>
        <small>
          <Cited text={workings(event).join(' · ')} isTabStop={false} />
        </small>
      </span>
      <span class="rule">
        <Cited text={event.rule} isTabStop={false} />
      </span>
    </>
  );
}

interface Props {
  readonly events: readonly DuelEvent[];
  readonly step: number;
  onStep(step: number): void;
}

/** Every step of a duel, with the present one marked and kept in view. */
export function Log({ events, step, onStep }: Props): VNode {
  const box = useRef<HTMLDivElement>(null);
  const current = Math.min(step, events.length - 1);
  const first = Math.max(0, current - (current % STEPS_AT_ONCE));
  const texts = useMemo(
    () => events.slice(first, first + STEPS_AT_ONCE).map((event) => <StepText event={event} />),
    [events, first],
  );
  useLayoutEffect(() => {
    const [log, item] = [
      box.current as HTMLElement,
      box.current?.querySelector<HTMLElement>('[aria-current]'),
    ];
    const isInView =
      item &&
      item.offsetTop >= log.scrollTop &&
      item.offsetTop + item.offsetHeight <= log.scrollTop + log.clientHeight;
    if (item && !isInView) log.scrollTop = item.offsetTop - log.clientHeight / 2;
  });
  const next = first + STEPS_AT_ONCE;
  return (
    <ScrollBox boxRef={box} class="log" label="The log of the duel">
      {first > 0 && (
        <button type="button" onClick={() => onStep(first - 1)}>
          Earlier steps
        </button>
      )}
      <ol start={first + 1}>
        {texts.map((text, offset) => {
          const at = first + offset;
          const { round } = events[at];
          return (
            // biome-ignore lint/a11y/useKeyWithClickEvents: the arrow keys move through the same steps.
            <li
              key={at}
              aria-current={at === current ? 'step' : undefined}
              data-round={offset === 0 || round !== events[at - 1].round ? roundName(round) : undefined}
              onClick={() => onStep(at)}
            >
              {text}
            </li>
          );
        })}
      </ol>
      {next < events.length && (
        <button type="button" onClick={() => onStep(next)}>
          Later steps
        </button>
      )}
    </ScrollBox>
  );
}
