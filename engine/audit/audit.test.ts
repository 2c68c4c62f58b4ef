import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { TOY_CODE, TOY_SCENARIO } from '../../examples/toy.fixture.ts';
import { load } from '../../library/session.ts';
import { rulesetIn } from '../define.ts';
import { ownFile } from '../files/package.ts';
import { scratch } from '../files/scratch.fixture.ts';
import { GAMES, rulesetOf, scenarioOf } from '../plain/games.fixture.ts';
import { loadPlugin } from '../plugins/plugin.ts';
import { ChunkPlayer, inlineBackend } from '../runner/chunk.ts';
import { GameFault } from '../runner/fault.ts';
import { Runner } from '../runner/runner.ts';
import { resolve } from '../scenario/resolve.ts';
import { setupOf } from '../scenario/setup.ts';
import { surveyed } from '../scenario/surveyed.ts';
import { studyWorth } from '../studies/worth.ts';
import { draftOf, setupFor } from '../testing/index.ts';
import { Audit } from './audit.ts';

const TAVERN_CODE = readFileSync(ownFile('examples/tavern.ts'), 'utf8');

function insert(code: string, ...edits: [where: string, statement: string][]): string {
  return edits.reduce((text, [where, statement]) => {
    expect(text).toContain(where);
    return text.replace(where, () => `${where} ${statement}`);
  }, code);
}

/** The toy with statements at the top of its file, in its duel's closure, at each hit and in `start`. */
const toy = ({ top = '', prepare = '', closure = '', hit = '', start = '' }) =>
  top +
  insert(
    TOY_CODE,
    ['prepare({ sides, arena }) {', prepare],
    ['let second = b;', closure],
    ['me.count[HITS]++;', hit],
    ['start(duel) {', start],
  );
const tavern = ({ top = '', hit = '' }) => top + insert(TAVERN_CODE, ["count('hits');", hit]);

function play(ruleset, setups, audit?: Audit, duels = 16_384) {
  const player = new ChunkPlayer(ruleset, audit);
  const texts = setups.map((setup) => JSON.stringify(setup));
  return [
    [0, 512],
    [512, duels],
  ].map(([from, to]) => player.play({ key: [1, 2, 3, 4], setups: texts, from, to }).tallies);
}

/** Plays a matchup and a variant of it, as a thread would. Without `canReload`, as for a game that is slow to load. */
async function playCode(code: string, { isAudited = true, canReload = true, more = '' } = {}) {
  const file = join(scratch({ 'game.ts': code }), 'game.ts');
  const { ruleset, evaluated, code: bundled } = await loadPlugin(file, []);
  const scenario = TOY_SCENARIO + more;
  const setups = [scenario, scenario.replace(/hp: \d+/, 'hp: 9')].map((text) => setupFor(ruleset, text));
  // Set here, since a busy machine can make any game slow to load.
  const reload = canReload ? () => rulesetIn((evaluated as any).run(bundled)) : undefined;
  return play(ruleset, setups, isAudited ? new Audit(Object.assign(evaluated, { reload })) : undefined);
}

const POTION = 'if (me === a && me.left < 5 && potions > 0) { potions--; me.left += 6; }';
const RARELY = 'if (dice.die(20_000) === 1)';
const LEAK = /something survives from one duel or matchup to the next/;
const BANNABLE = (hit: string) =>
  insert(
    toy({ hit }),
    ['version: 1,', "options: [{ name: 'cut', rule: 'T1', label: 'Cut' }],"],
    ['version: 1,', 'rules: z.strictObject({ banned: z.array(z.string()) }),'],
    ['return ({ dice,', 'open, used,'],
  );

describe('a prepare game', () => {
  const FAULTS = [
    [{ closure: 'let potions = 1;', hit: POTION }, LEAK],
    [{ prepare: 'let potions = 1;', hit: POTION }, LEAK],
    [{ top: 'let potions = 1;', hit: POTION }, LEAK],
    [{ hit: `${RARELY} me.skill--;` }, LEAK],
    [{ closure: 'let stunned = false;', hit: 'if (stunned) me.left--; stunned = foe.left < 3;' }, LEAK],
    [{ hit: 'if (sides[0][0].defense > 0) sides[0][0].defense--;' }, /starter's defense was 10, and later/],
    [{ hit: `${RARELY} arena.first = 'b';` }, /arena.first was "a", and later duels start from "b"/],
    [{ hit: `${RARELY} Math.random();` }, /calls Math.random/],
    [{ top: 'const { random } = Math;', hit: 'random();' }, /calls Math.random/],
    [{ hit: 'try { globalThis.Math.random(); } catch {}' }, /calls Math.random/],
    [{ prepare: 'Math.random();' }, /calls Math.random/],
    [{ hit: 'Date.now();' }, /calls Date.now/],
    [{ hit: 'new Date();' }, /calls new Date/],
    [{ hit: 'performance.now();' }, /calls performance.now/],
    [{ hit: 'crypto.getRandomValues(new Uint8Array(1));' }, /calls crypto.getRandomValues/],
    [{ top: "import { randomInt } from 'node:crypto';", hit: 'randomInt(6);' }, /calls crypto.randomInt/],
    [{ hit: `${RARELY} foe.left -= me.bonus;` }, /the health of side . is NaN/],
    [{ hit: `${RARELY} me.left /= 0;` }, /the health of side . is Infinity/],
    [{ hit: `${RARELY} me.count[HITS] += me.bonus;` }, /the count "hits" of side . is NaN/],
    [{ hit: `${RARELY} me.count[HITS] += 1 / 0;` }, /the count "hits" of side . is Infinity/],
    [{ hit: `${RARELY} me.count[HITS] += 0.5;` }, /the count "hits" of side . is \d+\.5/],
    [{ hit: `${RARELY} me.count.hits++;` }, /writes to counts\[side\]\["hits"\]/],
    [{ hit: 'me.count[2]++;' }, /writes to counts\[side\]\[2\]/],
  ] as const;

  test.each(FAULTS)('is caught, with a fresh copy or without: %j', async (parts, message) => {
    for (const canReload of [true, false]) {
      const fault = await playCode(toy(parts), { canReload }).catch((error) => error);
      expect(fault).toBeInstanceOf(GameFault);
      expect(fault.message).toMatch(message);
    }
  });

  test.each([
    [toy({ hit: "me.count[['hits'].indexOf('hit')]++;" }), /writes to counts\[side\]\[-1\]/],
    [
      toy({ top: 'const hp = {};', prepare: 'for (const [one] of sides) one.hp = hp[one.name] ??= one.hp;' }),
      /hp|survives/,
    ],
    [toy({ top: 'const luck = Math.random();' }), /as it loaded, the game calls Math.random/],
  ])('is caught by a fresh copy, or as it loads: %#', async (code, message) => {
    await expect(playCode(code)).rejects.toThrow(message);
  });

  test('must keep a ban', async () => {
    const more = 'rules: { banned: [cut] }';
    await expect(playCode(BANNABLE('used[0][0]++;'), { more })).rejects.toThrow(
      /starter uses "cut" although/,
    );
    await expect(playCode(BANNABLE('open[0][1]++;'), { more })).rejects.toThrow(/open\[side\]\[1\]/);
  });

  test.each([
    {},
    { closure: 'let potions = 1;', start: 'potions = 1;', hit: POTION },
    {
      top: 'const halves = new Map();',
      hit: 'if (!halves.has(foe.left)) halves.set(foe.left, foe.left >> 1); me.left += halves.get(foe.left) & 1;',
    },
    { top: 'let hits = 0; const loaded = Date.now() + +new Date();', hit: 'hits++; new Date(0).getTime();' },
    { prepare: 'sides[0][0].hp += 2; sides[0][0].own = sides;' },
    {
      closure: 'const [[own]] = sides; const { defense } = own;',
      start: 'own.defense = defense;',
      hit: 'own.defense--;',
    },
    { start: 'Math.random = () => dice.random();', hit: 'if (Math.random() < 0.1) continue;' },
    { top: "import { createHash } from 'node:crypto';", prepare: "createHash('md5').update('x').digest();" },
    { hit: 'me.count.set(me.count.map((count) => count));' },
  ])('that is honest gives the tallies that it gives unchecked: %j', async (parts) => {
    const { random } = Math;
    const unchecked = await playCode(toy(parts), { isAudited: false });
    for (const canReload of [true, false])
      expect(await playCode(toy(parts), { canReload })).toEqual(unchecked);
    expect(Math.random).toBe(random);
  });

  test('with no state at all is honest', async () => {
    const duel = 'return { start: () => 0, playRound: () => dice.die(3), health: () => 1 };';
    const [, [{ duels }]] = await playCode(toy({ closure: duel }));
    expect(duels).toBe(16_384 - 512);
  });
});

describe('a plain game', () => {
  test.each([
    [{ hit: 'foe.sheet.armor--;' }, /changes "armor" in a sheet/],
    [{ hit: "me.sheet.tactic.otherwise = 'random';" }, /changes "otherwise" in a sheet/],
    [{ hit: "arguments[2].rules.banned.push('swing');" }, /changes a list in a sheet/],
    [{ hit: 'foe.stuned = true;' }, /sets "stuned", which is not a key of its state/],
    [
      { top: 'let luck = 1;', hit: 'if (me.hp < 8 && luck-- > 0) heal(me, 9);' },
      /survives|outside the state/,
    ],
    [
      { top: 'let dents = 0;', hit: "if (roll('d20') === 1) dents = 1; hurt(foe, dents);" },
      /survives|outside/,
    ],
    [{ hit: 'Math.random();' }, /calls Math.random/],
    [{ hit: 'Date.now();' }, /calls Date.now/],
    [{ hit: 'crypto.randomUUID();' }, /calls crypto.randomUUID/],
    [{ hit: 'foe.hp -= me.sheet.extra;' }, /hp is NaN/],
    [{ hit: 'hurt(foe, 1 / 0);' }, /was given Infinity/],
    [{ hit: "if (roll('d1000') === 1) me.ales += me.sheet.extra;" }, /ales is NaN/],
    [{ hit: 'count(1);' }, /count\(1\), which is not a word/],
  ])('is caught, solved or not: %j', async (parts, message) => {
    for (const code of [
      tavern(parts),
      insert(tavern(parts), ['heal, count }) {', 'arguments[2].dice.random();']),
    ]) {
      const { ruleset, evaluated } = await loadPlugin(join(scratch({ 'game.ts': code }), 'game.ts'), []);
      const tactic = code === tavern(parts) ? 'best' : 'random';
      const setup = setupFor(ruleset, scenarioOf(GAMES.tavern, { tactic, hp: 10 }, { tactic, hp: 10 }));
      const playing = () => play(ruleset, [setup], new Audit(evaluated), 4096);
      expect(playing).toThrow(
        expect.objectContaining({ message: expect.stringMatching(message), fix: expect.any(String) }),
      );
    }
  });

  test.each(Object.entries(GAMES))(
    'that is honest gives the tallies that it gives unchecked: %s',
    (_, game) => {
      const [unchecked, checked] = [undefined, new Audit()].map((audit) => {
        const ruleset = rulesetOf(game);
        return play(ruleset, [setupFor(ruleset, scenarioOf(game, { hp: 8 }, { hp: 8 }))], audit, 1024);
      });
      expect(checked).toEqual(unchecked);
    },
  );

  test('that ignores a choice is told so by worth, and one that is left none keeps its option', async () => {
    const worth = async (turn) => {
      const ruleset = rulesetOf({ ...GAMES.trolls, turn });
      const draft = surveyed(
        draftOf(ruleset, scenarioOf(GAMES.trolls, { hp: 6 }, { hp: 6 }, { exact: true })),
      );
      const { rules } = await studyWorth(draft, new Runner(inlineBackend(ruleset)), { fighter: 'x' });
      return Object.fromEntries(rules.map(({ option, verdict }) => [option, verdict]));
    };
    const attackIf = (attacks) => (_me, foe, table) => attacks(table) && table.hurt(foe, table.roll('d6'));
    await expect(worth(attackIf(({ choose }) => choose(['cut', 'wait'])))).rejects.toThrow(
      /ignores every ban/,
    );
    const twoAlike = attackIf(({ choose }) => choose(['cut', 'slash', 'wait']) !== 'wait');
    expect(await worth(twoAlike)).toMatchObject({ cut: 'worthless', wait: 'unused' });
    const seldomForced = attackIf(
      ({ choose, roll }) => choose(roll('3d100') === 3 ? ['cut'] : ['cut', 'wait']) === 'cut',
    );
    expect(await worth(seldomForced)).toMatchObject({ cut: 'required' });
  });

  test('is not solved a second time', () => {
    const ruleset = rulesetOf(GAMES.tavern);
    const copy = { ...rulesetOf(GAMES.tavern), prepare: vi.fn() };
    const prepare = vi.spyOn(ruleset, 'prepare');
    const reload = vi.fn(() => copy);
    const audit = new Audit({ reload, quietly: (act) => act(), rethrow() {} });
    play(ruleset, [setupFor(ruleset, scenarioOf(GAMES.tavern))], audit, 1024);
    expect([reload, prepare, copy.prepare].map(({ mock }) => mock.calls.length)).toEqual([1, 1, 0]);
  });
});

test.each(['yardstick/martial', 'skirmish/roster', 'd20/goblins'])(
  'the shipped %s would pass',
  async (name) => {
    const { draft } = await load(ownFile(`scenarios/${name}.yaml`), {});
    const [{ ruleset }, scenario] = [draft, resolve(draft)];
    const setups = [setupOf(ruleset, scenario, scenario.matchups[0])];
    expect(play(ruleset, setups, new Audit(), 640)).toEqual(play(ruleset, setups, undefined, 640));
  },
);
