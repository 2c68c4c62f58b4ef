export const ODD_NAMES = [
  '</script><b>x',
  '=1+1',
  'a.b',
  'a|b',
  '../x',
  'constructor',
  "it's $& <!--",
  '古代ドワーフの鍛えし両手持ち大戦斧（ミスリル銀の象嵌入り）',
];

const DAMAGE = ['1d6', '1d6+1', '2d6', '1d8', '1d4+2'];
const RULES = ['armor_gap', 'parry', 'disarm', 'prod', 'shred', 'bash', 'cleave', 'cripple'];

export const numbered = (count: number) => Array.from({ length: count }, (_, at) => `weapon ${at + 1}`);

/** A skirmish scenario in which one soldier tries a weapon of each name. */
export function roster(names: string[], more = {}) {
  const weapons = names.map((name, at) => [
    name,
    { reach: 1 + (at % 2), damage: DAMAGE[at % 5], rules: [RULES[at % 8]], cost: 20 + ((at * 37) % 90) },
  ]);
  return {
    ruleset: 'skirmish',
    duels: 300,
    weapons: Object.fromEntries(weapons),
    fighters: { soldier: { weapon: names[0], armor: { save: 5, points: 2 }, tactic: 'plain' } },
    roster: { wielder: 'soldier' },
    ...more,
  };
}

/** The same roster in d20, small enough for `coach` to be quick, and played badly enough for it to have advice. */
export function toCoach({
  weapons,
  arena: _arena,
  ...rest
}: ReturnType<typeof roster> & { arena?: unknown }) {
  const names = Object.keys(weapons);
  return {
    ...rest,
    ruleset: 'd20',
    weapons: Object.fromEntries(names.map((name, at) => [name, { damage: `1d2+${at % 2}` }])),
    fighters: { soldier: { hp: 3, ac: 10, parry: 5, weapon: names[0], tactic: 'random' } },
  };
}
