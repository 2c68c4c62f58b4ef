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

/** Under a table that does not show all of its rows. */
export function RowCount({
  shown,
  matching,
  onMore,
}: {
  shown: number;
  matching: number;
  onMore(): void;
}): VNode {
  return (
    <p class="note row-count">
      <span role="status">
        {matching === 0 ? 'No row matches.' : `${formatCount(shown)} of ${counted(matching, 'row')}`}
      </span>{' '}
      {shown < matching && (
        <button type="button" onClick={onMore}>
          Show more
        </button>
      )}
    </p>
  );
}
