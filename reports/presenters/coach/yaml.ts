import { Document, isPair, isScalar, visit } from 'yaml';
import { child } from '../../../engine/scenario/places.ts';
import { membersOf, sideName } from '../../../engine/scenario/scenario.ts';
import type { Coached, CoachResult } from '../../../engine/studies/coach.ts';
import { listed } from '../../format.ts';

/** The tactic under the keys that it has in a scenario, so that it is indented to paste. */
export function tacticYaml(
  { scenario, draft, matchups }: CoachResult,
  coached: Coached,
  tactic: unknown,
): string {
  const { name, heirs } = coached;
  const [fighters, copies]: [string, unknown][][] = [[], []];
  for (const one of [name, ...heirs]) {
    const isCopy = draft?.roster !== undefined && child(scenario.weapons, one) !== undefined;
    (isCopy ? copies : fighters).push([
      one,
      { tactic: one === name ? tactic : scenario.fighters[one].tactic },
    ]);
  }
  const document = new Document(
    {
      ...(fighters.length > 0 && { fighters: Object.fromEntries(fighters) }),
      ...(copies.length > 0 && { roster: { fighters: Object.fromEntries(copies) } }),
    },
    { aliasDuplicateObjects: false },
  );
  visit(document, {
    Collection(key, node) {
      // Each rule of a list reads best on one line.
      node.flow = typeof key === 'number' || node.items.every((item) => !isPair(item) && isScalar(item));
    },
  });
  const { a, b } = matchups[coached.matchup];
  const pairing =
    scenario.matchups.find((sides) => sideName(sides[0]) === a && sideName(sides[1]) === b) ?? [];
  const notes = [
    ...(heirs.length > 0 ? [`Without a tactic of its own, ${listed(heirs)} would inherit the new one.`] : []),
    ...(pairing.every((lineup) => membersOf(lineup).includes(name))
      ? [`${name} is on both sides. To change one of them, give this to a copy made with "extends".`]
      : []),
  ];
  return [...notes.map((note) => `# ${note}\n`), document.toString({ lineWidth: 0 })].join('');
}
