import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { METRICS } from './metrics.ts';
import { SPENDING_FACTS } from './tactics/facts.ts';
import { TACTIC } from './tactics/schema.ts';
import { STYLES } from './tactics/styles.ts';

const [RULES, TACTICS] = ['skirmish', 'skirmish-tactics'].map((page) =>
  readFileSync(`docs/${page}.md`, 'utf8'),
);

test('the styles in the manual are the ones that play', () => {
  const { tactics } = parse(/```yaml\n(tactics:.*?)```/s.exec(TACTICS)![1]);
  const printed = Object.entries(tactics).map(([name, tactic]) => [name, TACTIC.parse(tactic)]);
  expect({
    plain: STYLES.plain,
    smart: STYLES.smart,
    best: STYLES.best,
    ...Object.fromEntries(printed),
  }).toEqual(STYLES);
});

test('the manual names every metric and every fact', () => {
  for (const { name } of METRICS) expect(RULES).toContain(`\`${name}\``);
  for (const name of Object.keys(SPENDING_FACTS)) expect(TACTICS).toContain(`${name.replace('foe.', '')}\``);
});
