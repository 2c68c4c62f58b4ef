import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { unzipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { ownFile } from '../engine/files/package.ts';
import { scratch } from '../engine/files/scratch.fixture.ts';
import { VERSION } from '../engine/results/result.ts';
import { report, run } from '../library/index.ts';
import { pommel } from './pommel.fixture.ts';

const RELEASES = readdirSync(ownFile('cli/released')).map((name) => name.replace('.zip', ''));
const filesOf = (release) => unzipSync(readFileSync(ownFile(`cli/released/${release}.zip`)));

describe.each(
  RELEASES.flatMap((release) =>
    Object.keys(filesOf(release)).flatMap((name) =>
      name.endsWith('.yaml') ? [[release, name.slice(0, -5)]] : [],
    ),
  ),
)('what %s stored for %s', (release, game) => {
  const files = filesOf(release);
  const stored = (what) => JSON.parse(new TextDecoder().decode(files[`${game}.${what}.json`]));

  test("every command's result is drawn again, whole", async () => {
    const folder = scratch(files);
    const commands = Object.keys(files)
      .flatMap((name) => new RegExp(`^${game}\\.(\\w+)\\.json$`).exec(name)?.[1] ?? [])
      .filter((name) => name !== 'baseline');
    expect(commands.length).toBeGreaterThanOrEqual(9);
    for (const command of commands) {
      const out = join(folder, command);
      expect(await report(join(folder, `${game}.${command}.json`), { out })).toEqual(stored(command));
      expect(readFileSync(join(out, 'report.html'), 'utf8')).toMatch(
        new RegExp(`Pommel ${release} (played|solved)`),
      );
    }
  }, 60_000);

  test('its scenario, its result and its baseline each play, with the fighters as they were', async () => {
    const folder = scratch(files);
    const { x, y } = stored('run').scenario.fighters;
    for (const ending of ['yaml', 'run.json', 'baseline.json']) {
      const notices: string[] = [];
      const options = { duels: 50, workers: 1, onNotice: (notice) => notices.push(notice) };
      const { scenario, matchups } = await run(join(folder, `${game}.${ending}`), options);
      expect(scenario.fighters).toMatchObject({ x, y });
      expect(matchups[0].duels).toBe(50);
      const warned = notices.some((notice) => notice.includes(`made by Pommel ${release}`));
      expect(warned).toBe(ending !== 'yaml' && release !== VERSION);
    }
  }, 60_000);

  test('its baseline is judged, and a failure names another release that made it', async () => {
    const weaker = `--set=fighters.x.${{ martial: 'skills.broadsword=8', skirmish: 'wounds=3', d20: 'hp=3' }[game]}`;
    const { code, stdout, stderr } = await pommel(
      ['check', `${game}.yaml`, '--json', weaker],
      scratch(files),
    );
    expect({ code, verdict: JSON.parse(stdout).verdict }).toEqual({ code: 1, verdict: 'fail' });
    expect(stderr.includes(`made by Pommel ${release}`)).toBe(release !== VERSION);
  }, 60_000);
});
