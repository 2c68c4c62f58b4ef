import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { InputError } from '../errors.ts';
import { brawl } from '../testing/brawl.fixture.ts';
import { draftOf } from '../testing/scenarios.ts';
import { applyEdits, parseEdit } from './edit.ts';
import { remarksOn, resolve } from './resolve.ts';

const BASE = `weapons:
  club: { attacks: [{ damage: 1d6 }, { damage: 1d4 }], weight: 3, label: Club, cost: 5 }
  maul: { extends: club, weight: 9 }
armors:
  mail: { pd: 3, dr: 4 }
fighters:
  x: { skill: 4, weapon: club, armor: mail }
  y: { extends: x, weapon: maul }
`;

function read(text, ...sets): any {
  const draft = draftOf(brawl, text);
  return resolve(
    applyEdits(
      draft,
      sets.map((set) => parseEdit(set, draft)),
    ),
  );
}

function problems(text, ...sets) {
  try {
    read(text, ...sets);
  } catch (error) {
    if (error instanceof InputError) return error.message.split('\n');
    throw error;
  }
  return [];
}

describe('a scenario', () => {
  test('gets defaults for all but its fighters', () => {
    expect(read('fighters: { x: { skill: 1 }, y: { skill: 2 }, z: { skill: 3 } }')).toMatchObject({
      seed: 1,
      duels: 100_000,
      matchups: [
        ['x', 'y'],
        ['x', 'z'],
        ['y', 'z'],
      ],
    });
  });

  test('passes on everything but the label through extends', () => {
    expect(read(BASE).weapons.maul).toEqual({
      attacks: [{ damage: '1d6' }, { damage: '1d4' }],
      weight: 9,
      cost: 5,
    });
  });

  test('lets a fighter amend the named armor that it inherits', () => {
    expect(read(`${BASE}  z: { extends: x, armor: { dr: 1 } }`).fighters.z.armor).toEqual({ pd: 3, dr: 1 });
  });

  test('leaves out a template that is too incomplete to fight', () => {
    const text =
      'fighters: { base: { hp: 9 }, x: { extends: base, skill: 1 }, y: { extends: base, skill: 2 } }';
    expect(read(text).matchups).toEqual([['x', 'y']]);
    expect(problems(`${text}\nmatchups: [[base, x]]`)).toEqual([
      'test.yaml:1:13: fighters.base has no "skill". Add it.',
    ]);
  });

  test('reads anchors and merge keys', () => {
    expect(read('fighters: { x: &x { skill: 1, hp: 7 }, y: { skill: 2, <<: *x } }').fighters.y).toEqual({
      skill: 2,
      hp: 7,
    });
  });

  test.each([['1_000_000'], ['1,000,000'], ['1e6'], ['"1000000"'], ['１００００００']])(
    'reads %s as a million',
    (typed) => {
      expect(read(`${BASE}duels: ${typed}`).duels).toBe(1e6);
    },
  );

  test('takes any name, however much it looks like something else', () => {
    const text = 'fighters: { constructor: { skill: 1 }, a.b: { skill: 2 }, 7: { skill: 3 } }';
    const { fighters } = read(text, 'fighters.a.b.hp=9', 'fighters.7.hp=8', 'fighters.constructor.hp=7');
    expect(Object.values(fighters).map(({ hp }) => hp)).toEqual([8, 7, 9]);
  });

  test('turns a promise round to match its matchup', () => {
    expect(read(`${BASE}expect: [{ matchup: [y, x], between: [45%, 0.573] }]`).expect).toEqual([
      { matchup: ['x', 'y'], side: 'b', metric: 'win_rate', between: [0.45, 0.573] },
    ]);
  });

  test('makes a roster of one fighter per weapon, each open to its own edits', () => {
    const { matchups, fighters } = read(
      `${BASE}roster: { wielder: x }`,
      'fighters.x.hp=8',
      'fighters.maul.skill=1',
    );
    expect(matchups).toEqual([['club', 'maul']]);
    expect(fighters.club).toEqual({ label: 'Club', skill: 4, hp: 8, weapon: 'club', armor: 'mail' });
    expect(fighters.maul).toEqual({ skill: 1, hp: 8, weapon: 'maul', armor: 'mail' });
  });

  test('field report 17: resolves to itself', () => {
    const scenario = read(
      `${BASE}roster: { wielder: y }\nexpect: { between: [0, 1] }`,
      'fighters.club.armor.dr=1',
    );
    expect(JSON.stringify(read(JSON.stringify(scenario)))).toBe(JSON.stringify(scenario));
  });
});

describe('--set', () => {
  test('reaches the heirs', () => {
    expect(read(BASE, 'fighters.x.skill=6').fighters.y.skill).toBe(6);
  });

  test('changes one item of an inherited list, and not the parent', () => {
    const { weapons } = read(BASE, 'weapons.maul.attacks.1.damage=2d6 + 1');
    expect(weapons.maul.attacks).toEqual([{ damage: '1d6' }, { damage: '2d6+1' }]);
    expect(weapons.club.attacks[1].damage).toBe('1d4');
  });

  test('changes a named weapon for that fighter alone', () => {
    const { fighters, weapons } = read(BASE, 'fighters.y.weapon.attacks.0.damage=3d6');
    expect(fighters.y.weapon).toMatchObject({ attacks: [{ damage: '3d6' }, { damage: '1d4' }], weight: 9 });
    expect(weapons.maul.attacks[0].damage).toBe('1d6');
  });

  test('takes a thing away with none', () => {
    expect(read(BASE, 'fighters.y.armor=none').fighters.y.armor).toBeUndefined();
  });

  test("of precision takes the place of the file's duels", () => {
    expect(read(`${BASE}duels: 10`, 'precision=1%')).not.toHaveProperty('duels');
  });

  test.each([
    ['fighters.xx.hp=1', '"xx" is not among the fighters. Did you mean "x"?'],
    ['fighters.x.skil=1', 'unknown key "skil" in fighters.x. Did you mean "skill"?'],
    ['fighters.x.skill=7', 'fighters.x.skill: 7 is too large. Use 6 at most.'],
    ['weapons.club.attacks.2.damage=1', 'there is no item 2 in a list of 2. Count from 0.'],
    ['fighters.x.skill.y=1', 'fighters.x.skill has no key "y". Shorten the path.'],
    ['__proto__.x=1', '"__proto__.x" is not a path. Write it like fighters.swordsman.st.'],
    ['seed', 'there is no value. Write it like fighters.swordsman.st=13.'],
  ])('%s is refused', (set, message) => {
    expect(problems(BASE, set)).toEqual([`--set ${set}: ${message}`]);
  });

  test('gives a scenario or a clear error for any path', () => {
    const part = fc.oneof(
      fc.constantFrom(
        ...'fighters weapons roster wielder x y club maul weapon armor attacks damage extends matchups expect rules 0 1'.split(
          ' ',
        ),
      ),
      fc.string({ maxLength: 2 }),
    );
    const value = fc.constantFrom('1', 'x', 'club', '', '[]', '{}', '[[x]]', '{ extends: [] }', '*');
    const set = fc
      .tuple(fc.array(part, { maxLength: 6 }), value)
      .map(([parts, to]) => `${parts.join('.')}=${to}`);
    fc.assert(
      fc.property(fc.array(set, { maxLength: 2 }), (sets) =>
        problems(BASE, ...sets).every((line) => /^(--set|test.yaml)/.test(line)),
      ),
      { seed: 1, numRuns: 2000 },
    );
  });
});

describe('field report 10: bad input', () => {
  test('is all listed at once, in order, with places and fixes', () => {
    const text = `seeed: 1
weapons:
  club: { attacks: [{ damage: 2x6 }] }
fighters:
  x: { skill: 4, skill: 5, weapon: clbu }
  y: { skill: many, hp: 2.5 }
matchups: [[x, yy]]`;
    expect(problems(text)).toEqual([
      'test.yaml:1:1: unknown key "seeed". Did you mean "seed"?',
      'test.yaml:3:31: weapons.club.attacks.0.damage: "2x6" is not a dice expression. Write it like 2d6, 1d8+2d6-1, 4d6kh3, d6! or 2*(1d8+3). A flat amount is one number.',
      'test.yaml:5:18: repeated key "skill". It is first set at test.yaml:5:8; remove one of the two.',
      'test.yaml:5:36: fighters.x.weapon: "clbu" is not among the weapons. Did you mean "club"?',
      'test.yaml:6:15: fighters.y.skill: found "many". Write a number here.',
      'test.yaml:6:25: fighters.y.hp: found 2.5. Write a whole number here.',
      'test.yaml:7:16: matchups: no fighter is named "yy". Did you mean "y"?',
    ]);
  });

  test("in a held entry is placed on that entry's line", () => {
    expect(problems(BASE.replace('weight: 9', 'weight: 60'))).toEqual(['test.yaml:3:34: y: too heavy']);
  });

  test.each([
    ['fighters', (at) => `  f${at}: { skill: 1, weapon: gone${at} }`],
    ['matchups', (at) => `  - [gone${at}, lost${at}]`],
  ])('in thousands of %s is given up on', (key, line) => {
    const listed = problems([`${key}:`, ...Array.from({ length: 3000 }, (_, at) => line(at))].join('\n'));
    expect(listed).toHaveLength(501);
    expect(listed.at(-1)).toContain('may be more');
  });

  const bomb = [
    'a0: &a0 [1, 1]',
    ...Array.from({ length: 30 }, (_, at) => `a${at + 1}: &a${at + 1} [*a${at}, *a${at}]`),
  ];
  test.each([
    ['an extends loop', 'fighters: { x: { extends: y }, y: { extends: x } }', 'goes in a loop through x, y'],
    ['an alias bomb', bomb.join('\n'), 'the aliases expand to over'],
    ['a circular alias', 'fighters: &f { x: *f }', 'inside its own anchor'],
    ['deep nesting', `title: ${'['.repeat(100)}${']'.repeat(100)}`, 'nested too deep'],
    ['nesting past the stack', `title: ${'['.repeat(20_000)}`, 'nested too deep'],
    ['a tag that would lose text', `${BASE}title: !x y`, 'in quotes'],
    ['a tab', 'fighters:\n\tx: 1', 'Indent with spaces'],
    ['a seed that would round', `${BASE}seed: 9007199254740993`, 'too large'],
    ['a decimal comma', `${BASE}duels: 1,5`, 'Write a number'],
    ['a band in percent with no sign', `${BASE}expect: [{ between: [45, 55] }]`, '0.45 or 45%'],
    [
      'an unknown metric',
      `${BASE}expect: [{ metric: hitrate, between: [0, 1] }]`,
      'Did you mean "hit_rate"?',
    ],
    ['a side too large', `${BASE}matchups: [[[x, x, x], y]]`, 'at most 2'],
    ['a pair outside a list', `${BASE}matchups: [x, y]`, 'a matchup is a pair of sides'],
    ['one fighter', 'fighters: { x: { skill: 1 } }', 'takes two fighters'],
  ])('%s is refused', (_, text, message) => {
    expect(problems(text)[0]).toMatch(/^test\.yaml:\d+:\d+: /);
    expect(problems(text)[0]).toContain(message);
  });
});

test('a remark refuses nothing, is placed, and is given once for a fighter and its heir', () => {
  const remark = ({ skill }) => (skill === 4 ? [{ path: ['skill'], message: 'it does nothing' }] : []);
  const draft = draftOf({ ...brawl, remark }, BASE);
  expect(resolve(draft).matchups).toHaveLength(1);
  expect(remarksOn(draft)).toEqual([
    { place: expect.stringMatching(/:7:15$/), message: 'x: it does nothing' },
  ]);
  expect(remarksOn(draftOf({ ...brawl, remark }, BASE.replace('skill: 4', 'skill: 3')))).toEqual([]);
});
