import { stringify } from 'yaml';

/** A value as `--set` takes it. */
export function typed(value: unknown): string {
  if (value === undefined) return '';
  // Text such as a reach of 1 needs no quotes, since text fields take numbers.
  if (typeof value === 'string' && /^[1-9]\d{0,8}$/.test(value)) return value;
  const style = {
    collectionStyle: 'flow',
    lineWidth: 0,
    flowCollectionPadding: false,
    blockQuote: false,
  } as const;
  return stringify(value, { ...style, aliasDuplicateObjects: false }).trim();
}
