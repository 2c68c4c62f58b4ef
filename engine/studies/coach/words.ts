import type { ListEntry } from '../../tactics/decision.ts';
import type { RankedChange } from './result.ts';

/** `attack (with swing, at head)`. */
function spellChoice({ do: deed, when: _when, ...keys }: ListEntry): string {
  const details = Object.entries(keys).map(([key, value]) => (value === true ? key : `${key} ${value}`));
  return details.length > 0 ? `${deed} (${details.join(', ')})` : deed;
}

/** Such as `drink when hp <= 6, in place of lunge`. A list other than `actions` and `targets` is named. */
export function describeChange(
  { kind, list, entry, instead }: RankedChange,
  all: readonly RankedChange[],
): string {
  const hasOthers = all.some((other) => other.list === list && other.kind === 'add' && other.entry.when);
  const usually = kind === 'add' && hasOthers ? ' as a rule' : '';
  const choice = `${list === 'targets' ? 'target ' : ''}${spellChoice(entry)}${entry.when ? ` when ${entry.when}` : usually}`;
  const where = list === 'actions' || list === 'targets' ? '' : `in ${list}, `;
  if (kind === 'remove') return `${where}drop the entry to ${choice}`;
  return `${where}${choice}${instead ? `, in place of ${instead.do === entry.do ? spellChoice(instead) : instead.do}` : ''}`;
}
