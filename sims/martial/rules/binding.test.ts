// A rule can pass its scripted test and still never matter in play. This counts, for each line of the source page,
// the steps of ordinary seeded duels that it decided. `RULE_TABLE=1 npx vitest run binding` prints the counts.
import { expect, test } from 'vitest';
import { replayDuel } from '../../../engine/duel/replay.ts';
import { setupFor } from '../../../engine/testing/index.ts';
import { succeeds } from '../base/rolls.ts';
import { ARMORY } from '../fighters.fixture.ts';
import { martial } from '../ruleset.ts';

const DUELS = 150;
const BODY = { st: 12, dx: 12, ht: 12 };
const SWORD = { ...BODY, skills: { broadsword: 14 }, weapon: 'broadsword', armor: 'heavy_leather' };
const MONK = { ...BODY, skills: { karate: 16, judo: 15 } };
const BOW = { ...BODY, skills: { bow: 16 }, weapon: 'regular_bow' };
const TWIN_CUTS = { combinations: { twice: { moves: ['swing', 'swing'], level: 14 } } };
const KNIFE = {
  ...BODY,
  st: 14,
  skills: { knife: 16 },
  weapon: { skill: 'knife', attacks: { damage: '2d cr', reach: 'C' } },
};
const plays = (fighter, actions = [], more = {}) => ({
  ...fighter,
  tactic: { actions, otherwise: 'plain', ...more },
});
const WRESTLES = ['pin', 'takedown', { do: 'grapple', when: 'not holding' }];
const KEEPS_HOLD = [{ do: 'grapple', when: 'not holding' }];

const SCENARIOS = {
  swords: [plays(SWORD), plays(SWORD)],
  'called shots': [plays(SWORD, [{ do: 'attack', at: 'leg' }]), plays(SWORD, [{ do: 'attack', st: 9 }])],
  charge: [plays(SWORD, ['wild_swing']), plays(SWORD, ['pass']), { arena: { distance: 4 } }],
  'all-out': [
    plays(SWORD, ['all_out_attack']),
    plays({ ...SWORD, armor: 'plate' }, [{ do: 'all_out_defense', when: 'round < 4' }]),
  ],
  'all-out counters': [
    plays({ ...SWORD, skills: { broadsword: 18 } }, [], { counters: ['all_out_attack', 'attack'] }),
    plays({ ...SWORD, skills: { broadsword: 11 } }),
    { rules: { all_out_counters: true } },
  ],
  'monk and sword': [plays(MONK, [{ do: 'kick', when: 'round == 2' }]), plays(SWORD)],
  disarming: [plays({ ...SWORD, skills: { broadsword: 18 } }, ['disarm']), plays(SWORD)],
  archers: [plays(BOW, [{ do: 'aim', when: 'aim < 2' }]), plays(BOW), { arena: { distance: 6 } }],
  'throwers, default figures': [0, 1].map((aim) =>
    plays(
      {
        ...BODY,
        skills: { rock: 12 },
        weapon: {
          skill: 'rock',
          ammo: 9,
          attacks: [{ damage: '1d cr', ranged: 'thrown' }, { damage: '1d cr' }],
        },
      },
      [{ do: 'aim', when: `aim < ${aim}` }, 'shoot'],
    ),
  ),
  javelins: [
    plays({ ...BODY, skills: { spear_throwing: 18 }, weapon: { extends: 'javelin', ammo: 5 } }, ['shoot']),
    plays(SWORD, ['pass']),
  ],
  'held from behind': [
    plays({ ...MONK, start: { holding: true } }, ['pass']),
    plays({ ...MONK, start: { back_turned: true } }, ['punch']),
  ],
  combinations: [
    plays({ ...SWORD, ...TWIN_CUTS }, ['combination']),
    plays({ ...SWORD, skills: { broadsword: 22 } }),
  ],
  'all-out combinations': [
    plays({ ...SWORD, ...TWIN_CUTS }, [{ do: 'all_out_attack', with: 'twice' }]),
    plays(SWORD),
  ],
  feints: [
    plays({ ...SWORD, skills: { broadsword: 19 } }, [
      { do: 'feint', when: 'feint < 4' },
      { do: 'attack', at: 'head' },
    ]),
    plays(SWORD),
  ],
  'double feints': [
    plays(
      {
        ...SWORD,
        combinations: { ruse: { moves: ['feint', 'feint', 'swing'], level: 15 } },
        skills: { broadsword: 18 },
      },
      ['combination'],
    ),
    plays(SWORD),
  ],
  waiting: [
    plays({ ...SWORD, skills: { broadsword: 20 } }, ['wait'], {
      counters: [{ do: 'attack', pay: 'waiting' }],
    }),
    plays({ ...SWORD, st: 18 }),
  ],
  concentration: [
    plays({ ...SWORD, iq: 14, techniques: ['power_blow'] }, [
      { do: 'attack', with: 'power_blow' },
      'concentrate',
    ]),
    plays({ ...BODY }),
  ],
  wrestling: [
    plays({ ...MONK, st: 13 }, WRESTLES),
    plays(MONK, [{ do: 'feint', when: 'distance == 0 and feint == 0' }]),
  ],
  'hold on a knifeman': [plays({ ...MONK, st: 18, ht: 16 }, [...KEEPS_HOLD, 'pass']), plays(KNIFE)],
  'hold and stab': [0, 1].map(() => plays({ ...KNIFE, st: 16, hp: 40 }, KEEPS_HOLD)),
  ground: [
    plays(MONK, ['sweep', { do: 'punch', when: 'foe.down' }]),
    plays(MONK, [
      { do: 'kick', when: 'down' },
      { do: 'punch', when: 'down' },
    ]),
  ],
};

/** The roll would have gone the other way without the modifier. */
const swayedBy = (matches) => (step) => {
  const value = (step.terms ?? [])
    .slice(1)
    .filter(matches)
    .reduce((sum, term) => sum + term.value, 0);
  const roll = step.rolls.at(-1)?.total;
  return step.kind !== 'damage' && succeeds(roll, step.total) !== succeeds(roll, step.total - value);
};
const swayed = (rule) => swayedBy((term) => term.rule === rule);
const says = (pattern) => (step) => pattern.test(step.text);
const cites =
  (rule, pattern = /./) =>
  (step) =>
    step.rule === rule && pattern.test(step.text);
const both = (one, other) => (step, later, earlier) =>
  one(step, later, earlier) && other(step, later, earlier);
/** One of the next few steps is like this. */
const before =
  (next, within = 3) =>
  (_step, later) =>
    later.slice(0, within).some((step) => next(step));
const after =
  (last, within = 3) =>
  (_step, _later, earlier) =>
    earlier.slice(-within).some((step) => last(step));
const wounds = says(/loses [1-9]/);
const is = (step, status, own = true) =>
  step.view.figures[Number((step.side === 'b') === own)].status.includes(status);
const distance = ({ view }) => Math.abs(view.figures[0].x - view.figures[1].x);
const lacks = (rule) => (step) => !step.terms?.some((term) => term.rule === rule);

/** The scenario, what is counted, and how to tell such a step. */
const RULES = {
  M1: ['swords', 'a hit, a failed defense, then a wound', both(cites('M8', /fails/), before(wounds, 1))],
  M2: ['called shots', 'the location turns a hit into a miss', swayed('M2')],
  M3: ['swords', 'a critical skips the defense', both(says(/scores a critical/), before(cites('B8'), 1))],
  M4: ['swords', 'a hit is defended, and does nothing', cites('M8', /succeeds/)],
  M5: ['charge', 'the wild swing turns a hit into a miss', swayed('M5')],
  'M5, not looking': ['held from behind', 'the same, for one who cannot turn', swayed('M5')],
  M6: ['called shots', 'a blow with less ST wounds', both(says(/with ST 9/), before(wounds))],
  M7: ['monk and sword', 'a 3 or 4 defends', cites('M7')],
  M8: ['swords', 'a critical defense counters', (step) => step.kind === 'counter' && step.rule === 'M8'],
  M9: ['all-out', 'PD alone stops a hit', cites('M9', /is saved/)],
  M10: ['swords', 'PD turns a failed defense into a success', swayed('M10')],
  M11: ['disarming', 'a contest disarms', both(cites('M11'), before(says(/drops/), 2))],
  M12: ['monk and sword', 'a parry wounds the limb', both(cites('M12'), before(wounds, 1))],
  M13: ['monk and sword', 'the -3 spoils a parry', swayed('M13')],
  M14: [
    'javelins',
    'a thrown weapon is parried, as no missile is',
    swayedBy((term) => term.label === 'thrown weapon'),
  ],
  M15: ['archers', 'distance turns a hit into a miss', swayed('M15')],
  M16: ['archers', 'aiming turns a miss into a hit', swayed('M16')],
  M17: [
    'throwers, default figures',
    'an aimed throw with no Accuracy misses by 1',
    (step) => step.side === 'b' && /throw.*misses by 1\./.test(step.text) && lacks('M16')(step),
  ],
  M18: ['archers', 'the snap shot turns a hit into a miss', swayed('M18')],
  M19: ['throwers, default figures', 'the default Snap Shot turns a hit into a miss', swayed('M18')],
  M20: ['combinations', 'a defense by 2 or more counters', cites('M20')],
  M21: ['combinations', 'the interrupter wounds out of turn', both(cites('M22'), before(wounds, 4))],
  M22: ['combinations', 'a Combination is cut short', both(cites('M22'), after(says(/whole Combination/)))],
  M23: [
    'swords',
    'the sword that attacked cannot parry the counter',
    both(says(/dodges, and fails/), after(cites('M25'), 2)),
  ],
  M24: ['disarming', 'the margin spoils the defense against a counter', swayed('M24')],
  M25: ['swords', 'the miss spoils the defense against a counter', swayed('M25')],
  M26: ['feints', 'a feint gains an effect', says(/gains a feint effect/)],
  M27: ['feints', 'the effect spoils a defense', swayed('M27')],
  M28: ['feints', 'the effect spoils a knockout roll', both(says(/is knocked out/), swayed('M28'))],
  M29: [
    'double feints',
    'two effects apply as the larger',
    (step, _later, earlier) => {
      const effects = earlier
        .slice(-10)
        .filter((one) => one.round === step.round)
        .flatMap(({ text }) => /effect of (\d+)/.exec(text)?.[1] ?? []);
      return (
        effects.length === 2 &&
        step.terms?.some(({ rule, value }) => rule === 'M27' && -value === Math.max(...effects))
      );
    },
  ],
  M30: ['feints', 'a feint draws the guard', cites('M31', /wastes/)],
  M31: [
    'feints',
    'the drawn parry is missing a round later',
    (step, _later, earlier) =>
      step.side === 'b' &&
      /dodges, and fails/.test(step.text) &&
      !after(says(/counters/), 2)(step, [], earlier) &&
      earlier.some((one) => one.round === step.round - 1 && /wastes/.test(one.text)),
  ],
  M32: ['waiting', 'a fighter waits', says(/waits/)],
  M33: ['waiting', 'the waiting action wounds', both(says(/takes the waiting action/), before(wounds))],
  M34: ['waiting', 'a fall or knockback ends the wait', cites('M34')],
  M35: ['waiting', 'the waiting action pays for a counter', says(/\(M35\)/)],
  M36: ['concentration', 'concentration adds to a blow', says(/brings the concentration to bear/)],
  M37: ['concentration', 'the -3 breaks concentration', swayed('M37')],
  M38: [
    'all-out',
    'an all-out attacker is wounded, with no active defense',
    (step) => wounds(step) && is(step, 'all-out attack'),
  ],
  M39: [
    'all-out counters',
    'having defended, the fighter cannot counter all-out',
    (step, later) => step.side === 'a' && step.rule === 'M20' && later[0].rule === 'M3',
  ],
  M40: ['all-out', 'the +4 turns a miss into a hit', swayed('M40')],
  M41: ['all-out combinations', "the +4 saves a Combination's roll", swayed('M41')],
  M42: [
    'all-out',
    'one who defends all-out still counters',
    (step) => step.kind === 'counter' && is(step, 'all-out defense'),
  ],
  M43: ['all-out', 'the +2 saves a defense', swayed('M43')],
  M44: ['wrestling', 'close combat spoils a roll', swayed('M44')],
  M45: [
    'wrestling',
    'a feint in close combat gains an effect',
    (step) => /gains a feint/.test(step.text) && distance(step) === 0,
  ],
  M46: ['wrestling', 'being held spoils a roll', swayed('M46')],
  M47: ['wrestling', 'the clinch bonus saves a roll', swayed('M47')],
  M48: ['hold on a knifeman', 'injury breaks a hold', swayed('M48')],
  M49: ['hold on a knifeman', 'the held fighter bears the holder, or both fall', cites('M49')],
  M50: ['hold and stab', "the foe's knockback breaks a hold", cites('M50', /cannot/)],
  M51: ['hold and stab', 'the holder bears the foe, or both fall', cites('M51')],
  M52: ['hold and stab', 'both roll, the one who was hit first', both(cites('M48'), before(cites('M50'), 2))],
  M53: ['hold on a knifeman', 'the second hand saves a hold', swayed('M53')],
  M54: [
    'ground',
    'one who lies kicks from the hex of its feet',
    (step) => /tries the kick/.test(step.text) && is(step, 'lying') && distance(step) === 1,
  ],
  M55: [
    'ground',
    'a fighter kneels to punch a lying foe',
    (step, later) => /kneels/.test(step.text) && is(step, 'lying', false) && /punch/.test(later[0]?.text),
  ],
  M56: [
    'wrestling',
    'a hold lowers ST in a contest, and spoils it',
    (step) => step.terms?.[0].label === 'ST' && swayed('M46')(step),
  ],
};

const batches = new Map();

function batchOf(name) {
  const [a, b, more] = SCENARIOS[name];
  if (!batches.has(name)) {
    const setup = setupFor(martial, { ...ARMORY, max_rounds: 20, fighters: { a, b }, ...more });
    batches.set(
      name,
      Array.from({ length: DUELS }, (_, duel) => replayDuel(martial, setup, [1, 2, 3, 4], duel).events),
    );
  }
  return batches.get(name);
}

test.each([...new Set([...Array.from({ length: 56 }, (_, at) => `M${at + 1}`), ...Object.keys(RULES)])])(
  '%s changes a duel',
  (rule) => {
    const [scenario, what, shows] = RULES[rule];
    const duels = batchOf(scenario).filter((steps) =>
      steps.some((step, at) =>
        shows(step, steps.slice(at + 1, at + 6), steps.slice(Math.max(0, at - 20), at)),
      ),
    ).length;
    if (process.env.RULE_TABLE) process.stdout.write(`| ${rule} | ${scenario} | ${what} | ${duels} |\n`);
    expect(duels).toBeGreaterThan(0);
  },
);
