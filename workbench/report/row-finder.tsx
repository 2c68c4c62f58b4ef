import type { VNode } from 'preact';
import { counted, formatCount } from '../../reports/format.ts';

export function Filter({
  title,
  hint,
  onQuery,
}: {
  title: string;
  hint: string;
  onQuery(query: string): void;
}): VNode {
  return (
    <input
      type="search"
      class="filter"
      placeholder={hint}
      aria-label={`Filter: ${title}`}
      onInput={({ currentTarget }) => onQuery(currentTarget.value)}
    />
  );
}

/** Under a long table. Many systems hide scroll bars, so nothing else shows that its box holds more. */
export function RowCount({
  shown,
  matching,
  onMore,
}: {
  shown: number;
  matching: number;
  onMore(): void;
}): VNode {
  const part = shown < matching ? `${formatCount(shown)} of ` : '';
  return (
    <p class="note row-count">
      <span role="status">{matching === 0 ? 'No row matches.' : part + counted(matching, 'row')}</span>{' '}
      {shown < matching && (
        <button type="button" onClick={onMore}>
          Show more
        </button>
      )}
    </p>
  );
}
