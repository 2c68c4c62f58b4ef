import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { formatProblem } from '../../engine/errors.ts';
import { VERSION } from '../../engine/results/result.ts';
import type { Draft } from '../../engine/scenario/draft.ts';
import { remarksOn } from '../../engine/scenario/resolve.ts';
import { useEditing, usePage } from '../context.ts';

const MOST_SHOWN = 4;

const noticesOf = (draft: Draft): string[] =>
  remarksOn(draft).map(({ message, fix }) => formatProblem({ message, fix }));

/** What the command would print before it plays, such as that a shield goes unused. */
export function Notices({ onlyNew }: { onlyNew: boolean }): VNode {
  const { game, draft } = useEditing();
  const { versionNote } = usePage().content;
  const before = useMemo(() => noticesOf(game.base), [game]);
  const now = useMemo(() => (draft === game.base ? before : noticesOf(draft)), [draft, game, before]);
  const { version } = game.published.head;
  const texts = [
    ...(versionNote ? [versionNote] : []),
    ...now.filter((text) => !before.includes(text)),
    ...(onlyNew ? [] : now.filter((text) => before.includes(text))),
    ...(version === VERSION || draft === game.base
      ? []
      : [
          `Pommel ${version} made this report, and ${VERSION} plays your edits, so the figures from before them may differ too.`,
        ]),
  ];
  const notice = (text: string): VNode => <p class="notice">{text}</p>;
  return (
    <>
      {texts.slice(0, MOST_SHOWN).map(notice)}
      {texts.length > MOST_SHOWN && (
        <details>
          <summary>{texts.length - MOST_SHOWN} more notices</summary>
          {texts.slice(MOST_SHOWN).map(notice)}
        </details>
      )}
    </>
  );
}
