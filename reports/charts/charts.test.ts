import { parse, View } from 'vega';
import { compile } from 'vega-lite';
import { expect, test } from 'vitest';
import { check, coach, compare, robust, run, sweep, tune, weights, worth } from '../../library/index.ts';
import { present } from '../present.ts';
import { withMethod } from '../presenters/method.ts';
import { checkResult } from '../read-result.ts';
import { ODD_NAMES, roster, toCoach } from '../scenarios.fixture.ts';
import { wrap } from './labels.ts';

/** All that Vega-Lite and Vega have to say while a spec is compiled and run. */
async function complaintsOf(spec) {
  const said = [];
  const hear = (...words) => said.push(words.join(' ')) && logger;
  const logger = { level: () => 2, error: hear, warn: hear, info: () => logger, debug: () => logger };
  await new View(parse(compile(spec, { logger }).spec), { renderer: 'none', logger }).runAsync();
  return said;
}

const pair = ['if', 'constructor'];
const SCENARIOS = {
  'odd names': roster(['if', ...ODD_NAMES.slice(4)], { duels: 100 }),
  'a single duel': roster(pair, { duels: 1 }),
  'a mirror match': roster(pair, { duels: 100, matchups: [['if', 'if']] }),
  'a team': roster(pair, { duels: 50, matchups: [['if', ['constructor', 'constructor']]] }),
  'fighters who never meet': roster([...pair, 'third'], {
    duels: 20,
    max_rounds: 1,
    arena: { distance: 900 },
  }),
};

test.each(Object.entries(SCENARIOS))(
  'every spec compiles and runs without a warning, for %s',
  async (name, scenario) => {
    const vary = ['fighters.if.wounds=~1'];
    const results = [
      await run(scenario),
      await compare(scenario, { set: ['fighters.if.wounds=20'] }),
      await sweep(scenario, { vary }),
      await sweep(scenario, { vary: [...vary, 'rules.check=2d6,3d6'] }),
      await weights(scenario, { fighter: 'if' }),
      await tune(scenario, { vary }),
      await coach(toCoach(scenario), { fighter: 'if' }),
      await worth(scenario),
      ...(name === 'a mirror match' ? [] : [await robust(scenario, { vary })]),
      await check({ ...scenario, expect: { between: [0.4, 0.6] } }),
    ];
    for (const result of results) {
      const { findings, sections } = withMethod(
        await present(await checkResult(JSON.parse(JSON.stringify(result)))),
        result,
      );
      const charts = sections.flatMap(({ charts = [] }) => charts);
      expect(findings.join('\n')).not.toMatch(/NaN|undefined|Infinity/);
      // Each name is that of a file.
      for (const parts of [charts, sections.flatMap(({ tables = [] }) => tables)])
        expect(new Set(parts.map(({ name }) => name)).size).toBe(parts.length);
      for (const { name, spec } of charts)
        expect([result.command, name, await complaintsOf(JSON.parse(JSON.stringify(spec)))]).toEqual([
          result.command,
          name,
          [],
        ]);
    }
  },
);

test('a long name is wrapped between words, or between Japanese letters, and loses nothing', () => {
  expect(wrap('two-handed great sword', 12)).toEqual(['two-handed', 'great sword']);
  expect(wrap('両手持ち大戦斧', 6)).toEqual(['両手持', 'ち大戦', '斧']);
});
