import type { VNode } from 'preact';
import { counted, formatCount } from '../../reports/format.ts';
import type { PageTable } from '../../reports/page/page-report.ts';
import { usePage } from '../context.ts';

/** What a table is filtered by. It is part of the page's state, so that Back from a matchup finds the same rows. */
export function useQuery({ name }: PageTable): string {
  const { find = '' } = usePage().state;
  return find.startsWith(`${name}:`) ? find.slice(name.length + 1) : '';
}

export function Filter({ table, hint }: { table: PageTable; hint: string }): VNode {
  const { store } = usePage();
  return (
    <input
      type="search"
      class="filter"
      placeholder={hint}
      aria-label={`Filter: ${table.title}`}
      value={useQuery(table)}
      onInput={({ currentTarget: { value } }) =>
        store.update({ find: value ? `${table.name}:${value}` : undefined })
      }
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
