// Stores what this release writes, for cli/released.test.ts to open in every later one. Run it from the release's folder.
import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { zipSync } from 'fflate';

/** Each scenario uses an include, `extends`, a sheet, a written tactic and a promise. */
const GAMES = {
  martial: {
    stat: 'st=11..12',
    sheet: 'name,skill,damage,reach\nsabre,broadsword,sw+1 cut,1\npike,spear,thr+3 imp,1-2\n',
    rest: `fighters:
  x: { st: 11, skills: { broadsword: 13 }, weapon: sabre, armor: heavy_leather }
  y:
    extends: x
    skills: { spear: 13 }
    weapon: pike
    tactic:
      actions: [{ do: feint, when: feint == 0 and health > 50 }, { do: attack, at: throat }, { do: attack, at: vitals }]
      defenses: [{ do: dodge, retreat: true }]
`,
  },
  skirmish: {
    stat: 'wounds=11..12',
    sheet: 'name,damage,reach,rules\nsabre,1d8,1,parry\npike,1d6,3,prod\n',
    rest: `arena: { distance: 6, terrain: [{ x: 0, y: 2, width: 1, height: 1 }] }
fighters:
  x: { weapon_skill: 4, wounds: 11, weapon: sabre, armor: mail }
  y: { extends: x, weapon: pike, tactic: aggressive }
`,
  },
  d20: {
    stat: 'hp=11..12',
    sheet: 'name,damage,properties,mastery\nsabre,1d8,finesse,vex\npike,1d10,two-handed,topple\n',
    rest: `fighters:
  x: { hp: 11, ac: 14, str_mod: 2, potions: 1, weapon: sabre }
  y: { extends: x, weapon: pike, tactic: { actions: [{ do: drink, when: hp < 6 }, wait] } }
`,
  },
};

const folder = mkdtempSync(join(tmpdir(), 'pommel-'));

function pommel(...args: string[]): string {
  const command = [resolve('dist/pommel.js'), ...args];
  const { stdout, stderr, status } = spawnSync(process.execPath, command, { cwd: folder, encoding: 'utf8' });
  if (status === 2 || status === 4) throw new Error(stderr);
  return stdout;
}

for (const [game, { stat, sheet, rest }] of Object.entries(GAMES)) {
  const head = `ruleset: ${game}\ninclude: ${game}\nweapons: ${game}.csv\ntolerance: 10%\nmean_tolerance: 20%\n`;
  writeFileSync(join(folder, `${game}.csv`), sheet);
  writeFileSync(join(folder, `${game}.yaml`), `${head}expect: [{ between: [1%, 99%] }]\n${rest}`);
  pommel('check', `${game}.yaml`, '--update');
  const calls = {
    run: [],
    replay: ['--duel=1'],
    compare: [`--set=fighters.x.${stat.replace('11..', '')}`],
    sweep: [`--vary=fighters.x.${stat}`],
    weights: ['--fighter=x'],
    tune: [`--vary=fighters.x.${stat}`],
    coach: [],
    worth: [],
    check: [],
    robust: [`--vary=fighters.x.${stat}`],
    price: [],
    build: [`--vary=fighters.x.${stat}`, '--budget=500', `--step-cost=${stat.replace('11..12', '1')}`],
  };
  for (const [command, flags] of Object.entries(calls)) {
    const result = pommel(command, `${game}.yaml`, '--json', '--duels=1000', ...flags);
    writeFileSync(join(folder, `${game}.${command}.json`), result);
  }
}

const files = readdirSync(folder).map((name) => [name, readFileSync(join(folder, name))]);
mkdirSync('cli/released', { recursive: true });
writeFileSync(
  `cli/released/${pommel('--version').trim()}.zip`,
  zipSync(Object.fromEntries(files), { level: 9 }),
);
rmSync(folder, { recursive: true });
