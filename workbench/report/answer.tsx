import type { ComponentChildren, VNode } from 'preact';
import type { PageReport, PageSection } from '../../reports/page/page-report.ts';
import { type Action, TOPICS } from '../../reports/report.ts';
import { useEditing, usePage } from '../context.ts';
import { HelpfulSteps } from './helpful-steps.tsx';
import { Sections } from './sections.tsx';

const LONG_HEADLINE = 130;

interface Props {
  readonly report: PageReport;
  readonly sections: readonly PageSection[];
  readonly isSettled: boolean;
}

/** A browser would break a line at the dash of an interval. */
function Unbroken({ text }: { text: string }): ComponentChildren {
  return text.split(/(\([\d.]+–[\d.]+\))/).map((part, at) => (at % 2 === 1 ? <span>{part}</span> : part));
}

function ActionControl({ action, isSettled }: { action: Action; isSettled: boolean }): VNode {
  const { store } = usePage();
  const { add } = useEditing();
  if (action.kind === 'help')
    return <HelpfulSteps fighter={action.fighter} matchup={action.matchup} isSettled={isSettled} />;
  if (action.kind === 'try')
    return (
      <button type="button" onClick={() => add(...action.set)}>
        Try it
      </button>
    );
  const edit = (): void => {
    store.update({ editor: 'open', entry: `${action.section}.${action.name}` });
    setTimeout(() => document.getElementById('entry')?.focus());
  };
  return (
    <button type="button" aria-label={`Edit ${action.name}`} onClick={edit}>
      Edit
    </button>
  );
}

/** The first screen: the main finding, the highlights, and the sections that show it. */
export function Answer({ report, sections, isSettled }: Props): VNode {
  const { editing, isPrinting } = usePage();
  const { findings, highlights = [] } = report;
  const others = findings.slice(1).filter((finding) => !highlights.some(({ text }) => text === finding));
  const topics = Object.entries(TOPICS).filter(([name]) => highlights.some(({ topic }) => topic === name));
  const isBrief = highlights.length === 1 && highlights[0].topic === 'sure';
  // Each box is as wide as its text is long, so that they come out about equally tall.
  const roomFor = (name: string): number =>
    highlights.reduce(
      (sum, { topic, text, action }) =>
        sum + (topic === name ? text.length + (action?.kind === 'help' ? 190 : 0) : 0),
      0,
    );
  const list = others.length > 0 && (
    <ul class="findings">
      {others.map((text) => (
        <li>{text}</li>
      ))}
    </ul>
  );
  // Where the highlights tell the story, the other findings can wait until after the charts.
  const isListLast =
    highlights.some(({ topic }) => topic === 'how') ||
    highlights.some(({ action }) => action?.kind === 'edit');
  return (
    <>
      {findings.length > 0 && (
        <h2 class={findings[0].length > LONG_HEADLINE ? 'headline long' : 'headline'}>
          <Unbroken text={findings[0]} />
        </h2>
      )}
      {isBrief && <p class="note">{highlights[0].text}</p>}
      {!isBrief && topics.length > 0 && (
        <div class="highlights">
          {topics.map(([name, title]) => (
            <section key={name} data-topic={name} style={{ flexGrow: roomFor(name) }}>
              <h3>{title}</h3>
              {highlights
                .filter(({ topic }) => topic === name)
                .map(({ text, action }) => (
                  <div>
                    {text}{' '}
                    {action && editing && !isPrinting && (
                      <ActionControl action={action} isSettled={isSettled} />
                    )}
                  </div>
                ))}
            </section>
          ))}
        </div>
      )}
      {!isListLast && list}
      <Sections sections={sections} />
      {isListLast && list && (
        <section class="section">
          <h2>Other findings</h2>
          {list}
        </section>
      )}
    </>
  );
}
