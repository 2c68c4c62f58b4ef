import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Draft } from '../../engine/scenario/draft.ts';
import { useEditing, usePage } from '../context.ts';
import { asCells, asFlags, asYaml, type CellChange } from '../edits/copy-out.ts';
import { ScrollBox } from '../scroll-box.tsx';
import { formatState } from '../state.ts';

/** The text is shown as well, since a browser may keep a local file from the clipboard. */
function Copyable({
  id,
  label,
  shown,
  text,
}: {
  id: string;
  label: string;
  shown?: string;
  text: string;
}): VNode {
  const [outcome, setOutcome] = useState<{ text: string; message: string }>();
  const copy = async (): Promise<void> => {
    const isCopied = await navigator.clipboard?.writeText(text).then(
      () => true,
      () => false,
    );
    if (!isCopied) getSelection()?.selectAllChildren(document.getElementById(id) as HTMLElement);
    setOutcome({ text, message: isCopied ? 'Copied.' : 'Selected, ready to copy.' });
  };
  return (
    <>
      <pre>
        {shown}
        <span id={id}>{text}</span>
      </pre>
      <p class="toolbar">
        <button type="button" onClick={copy}>
          {label}
        </button>
        <span role="status">{outcome?.text === text && outcome.message}</span>
      </p>
    </>
  );
}

function Download({ name, draft }: { name: string; draft: Draft }): VNode {
  const save = (): void => {
    const href = URL.createObjectURL(new Blob([asYaml(draft)], { type: 'application/yaml' }));
    Object.assign(document.createElement('a'), { href, download: name }).click();
  };
  return (
    <button type="button" onClick={save}>
      Download {name}
    </button>
  );
}

function advise({ cells, text, isAlone }: CellChange): VNode {
  const goal = text === '' ? 'the default' : <code>{text}</code>;
  if (cells.length === 0)
    return <>No cell holds this. Add a column or a row that gives {goal}, or use the download.</>;
  if (!isAlone)
    return <>Other values depend on this cell too. Keep those as they are, and make this one {goal}.</>;
  return text === '' ? <>Empty the cell.</> : <code>{text}</code>;
}

function SheetCells({ changes }: { changes: readonly CellChange[] }): VNode {
  const hasSeveral = changes.some(({ sheet }) => sheet > 1);
  return (
    <>
      <h3>In your sheet</h3>
      <p class="note">Any other edits go in the scenario's file.</p>
      <ScrollBox label="The cells to change">
        <table id="cells">
          <thead>
            <tr>
              <th>Name</th>
              <th>Value</th>
              <th>Cell</th>
              <th>Write</th>
            </tr>
          </thead>
          <tbody>
            {changes.map((change) => (
              <tr>
                <td>{change.name}</td>
                <td>{change.path}</td>
                <td>
                  {change.cells.join(', ') || '–'}
                  {hasSeveral && ` of sheet ${change.sheet}`}
                </td>
                <td>{advise(change)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </ScrollBox>
    </>
  );
}

/** The ways to keep the edits, or to send them. */
export function CopyOut(): VNode {
  const { state } = usePage();
  const { game, draft, valid } = useEditing();
  const { source, cells = [] } = game.published;
  const isFromBefore = game.study?.command === 'compare';
  const changes = asCells(game.base, draft, cells);
  const command = `pommel compare ${isFromBefore ? source.replace('result.json', 'before.yaml') : source} `;
  return (
    <section class="copy-out">
      <h2>Keep or send your edits</h2>
      {changes.length > 0 && <SheetCells changes={changes} />}
      <h3>As a scenario</h3>
      <p class="note">
        The whole scenario with your edits, in one file that includes no other. Any command takes it.
      </p>
      <p class="toolbar">
        <Download name="edited.yaml" draft={draft} />
        {isFromBefore && <Download name="before.yaml" draft={game.base} />}
      </p>
      {valid.length > 0 && (
        <>
          <h3>As flags</h3>
          <p class="note">
            {isFromBefore
              ? "They include this report's own change, so they go with the scenario from before it: your own file, or before.yaml."
              : "Type this in the report's folder. The flags also go with any other command, and with the scenario's own file."}
          </p>
          <Copyable id="flags" label="Copy the flags" shown={command} text={asFlags(valid)} />
        </>
      )}
      <h3>As a link</h3>
      <p class="note">
        The page's address holds your edits. Someone who has this same file puts this after its address.
      </p>
      <Copyable
        id="link"
        label="Copy the link's ending"
        shown="report.html"
        text={formatState({ edits: state.edits ?? valid })}
      />
    </section>
  );
}
