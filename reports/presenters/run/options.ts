import type { OptionUse } from '../../../engine/results/matchup.ts';
import { rateBars } from '../../charts/grouped-rates.ts';
import { colored } from '../../charts/series.ts';
import { COLORS } from '../../charts/theme.ts';
import type { Section } from '../../report.ts';
import { isExact } from '../basis.ts';
import { addUses, type RunSummary } from './summary.ts';

function takenShare(use: OptionUse | undefined): number | null {
  return use?.open ? use.used / use.open : null;
}

/** How often each option was open, and how often used. Nothing if none was ever open. */
export function optionsSection({ head, sides }: RunSummary): Section[] {
  const pooled = addUses(sides.map(({ options }) => options));
  const open = head.definitions.options.filter(({ name }) => pooled.has(name));
  const share = (name: string): number => takenShare(pooled.get(name)) ?? 0;
  const used = open.filter(({ name }) => share(name) > 0).sort((x, y) => share(y.name) - share(x.name));
  if (open.length === 0) return [];
  const isPair = sides.length === 2;
  const chart = rateBars('rule-use', {
    title: 'Which options get used?',
    subtitle: `Out of the times that each was open${isPair ? '' : ', over all fighters'}. The table also has those never used.`,
    axisTitle: 'Used when open',
    series: isPair ? colored(sides.map(({ label }) => label)) : [{ label: 'All fighters', color: COLORS.a }],
    rows: used.map(({ name, label }) => ({
      label,
      rates: isPair ? sides.map(({ options }) => takenShare(options.get(name))) : [share(name)],
    })),
  });
  const unit = isExact(head) ? 'mean' : 'count';
  const rows = sides.flatMap((side) =>
    open.flatMap(({ name, label, rule }) => {
      const use = side.options.get(name);
      return use ? [[side.label, label, rule, use.open, use.used, takenShare(use)]] : [];
    }),
  );
  return [
    {
      title: 'Options',
      view: 'options',
      note: 'An option that a tactic never picks can look worthless without being so.',
      detail: true,
      charts: used.length > 0 ? [chart] : [],
      tables: [
        {
          name: 'options',
          title: `How often each option was open, and used${isExact(head) ? ', per duel' : ''}`,
          columns: [
            { label: 'Fighter', unit: 'text' },
            { label: 'Option', unit: 'text' },
            { label: 'Rule', unit: 'text', citesRules: true },
            { label: 'Open', unit, about: 'The times that the fighter could have chosen it.' },
            { label: 'Used', unit, about: 'The times that the fighter chose it.' },
            { label: 'Used when open', unit: 'rate' },
          ],
          rows,
        },
      ],
    },
  ];
}
