import { stringify } from 'yaml';

/** A value as `--set` takes it. */
export function typed(value: unknown): string {
  if (value === undefined) return '';
  const style = {
    collectionStyle: 'flow',
    lineWidth: 0,
    flowCollectionPadding: false,
    blockQuote: false,
  } as const;
  return stringify(value, { ...style, aliasDuplicateObjects: false }).trim();
}
