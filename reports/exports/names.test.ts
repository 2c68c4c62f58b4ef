import { expect, test } from 'vitest';
import { ownFile } from '../../engine/files/package.ts';
import { scratch } from '../../engine/files/scratch.fixture.ts';
import * as pommel from '../../library/index.ts';
import { present } from '../present.ts';
import { withMethod } from '../presenters/method.ts';
import { numbered, roster, toCoach } from '../scenarios.fixture.ts';
import { COMMANDS } from '../studies.ts';
import { exportFiles } from './files.ts';
import { parseFormats } from './formats.ts';
import { mayExport } from './names.ts';

const FORMATS = parseFormats('csv,md');
const FEW = { duels: 100, workers: 1 };
const [WOUNDS, SKILL] = ['fighters.soldier.wounds', 'fighters.soldier.weapon_skill'];
const expecting = { expect: [{ between: [0.49, 0.51] }], tolerance: '20%', mean_tolerance: '50%' };

async function checkTwo(scenario) {
  const folder = scratch({ 'a.yaml': JSON.stringify(scenario), 'b.yaml': JSON.stringify(scenario) });
  await pommel.check(folder, { ...FEW, update: true });
  return pommel.check(folder, { ...FEW, set: [`${WOUNDS}=2`] });
}

test.each([2, 5])('every export of a roster of %d is foreseen', async (size) => {
  const scenario = roster(numbered(size), expecting);
  const results = [
    await pommel.run(scenario, FEW),
    await pommel.replay(scenario, { duel: 0 }),
    await pommel.compare(scenario, { ...FEW, set: ['weapons.weapon 1.damage=4d6'] }),
    await pommel.sweep(scenario, { ...FEW, vary: 'weapons.weapon 1.damage=1d2,1d6,4d6' }),
    await pommel.sweep(scenario, { ...FEW, vary: [`${WOUNDS}=4,8`, `${SKILL}=3,4`] }),
    await pommel.weights(scenario, FEW),
    await pommel.tune(scenario, { ...FEW, vary: 'weapons.weapon 1.damage=~1' }),
    await pommel.coach(toCoach(scenario), { ...FEW, matchup: 'weapon 1,weapon 2' }),
    await pommel.worth(scenario, { ...FEW, fighter: 'weapon 1' }),
    await pommel.build(scenario, {
      ...FEW,
      budget: 20,
      vary: [`${WOUNDS}=~1`, `${SKILL}=~1`],
      stepCost: ['wounds=1', 'weapon_skill=2'],
    }),
    await pommel.robust(scenario, { ...FEW, vary: 'weapons.weapon 1.damage=1d2,4d6' }),
    await pommel.price(scenario, FEW),
    await pommel.validate(scenario),
    await pommel.validate(ownFile('scenarios/sheets/skirmish.yaml')),
    await pommel.dice('2d6'),
    await pommel.dice(['2d6', '1d12', '3d4']),
    await checkTwo(scenario),
    await pommel.dice(Array.from({ length: 2 * size }, (_, at) => `${at + 1}d6`)),
  ];
  expect(new Set(results.map(({ command }) => command))).toEqual(new Set(COMMANDS));
  expect(Object.keys(pommel)).toEqual(expect.arrayContaining([...COMMANDS]));
  for (const result of results) {
    const files = await exportFiles(withMethod(await present(result), result), FORMATS, () => {});
    const unforeseen = [...files.keys()].filter((name) => !mayExport(result.command, FORMATS, name));
    expect(unforeseen, `add these to ${result.command} in reports/studies.ts`).toEqual([]);
  }
});
