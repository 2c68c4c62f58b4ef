import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { matchupKey } from '../../engine/dice/key.ts';
import { replayDuel } from '../../engine/duel/replay.ts';
import { setupFor } from '../../engine/testing/index.ts';
import { skirmish } from './ruleset.ts';

// For each rule of the page, a scenario in which it changes duels. A duel counts only if its replay shows the effect
// itself: wounds lost, ground gained, or a contest that would have gone the other way.

const ARMORY = parse(readFileSync('scenarios/armories/skirmish.yaml', 'utf8'));
const DUELS = 200;

const figure = ({ view }, who) => view.figures.find(({ name }) => name === who);
const termOf = ({ terms }, rule) => terms?.find((term) => term.rule === rule);
const gapAt = (event) =>
  Math.hypot(figure(event, 'a').x - figure(event, 'b').x, figure(event, 'a').y - figure(event, 'b').y) - 1;

/** Whether a duel has an event of a kind that passes a test, which also gets the events after it and the one before. */
const has = (kind, check) => (events) =>
  events.some((event, at) => event.kind === kind && check(event, events.slice(at + 1), events[at - 1]));

/** The saves and the damage of the set that has just been bought. */
const setOf = (later) =>
  later.slice(
    0,
    [...later, {}].findIndex(({ kind }) => kind !== 'save' && kind !== 'damage'),
  );
const wounds = (later) => setOf(later).some(({ kind, total }) => kind === 'damage' && total > 0);
const nextSet = (later, side) =>
  later.slice(later.findIndex((one) => one.kind === 'strike' && one.side === side) + 1 || later.length);
const nextCheck = (later, side) => later.find((one) => one.kind === 'check' && one.side === side) ?? {};

/** A contest that a fighter lost but would have won without a rule, or the reverse. `without` gives that result. */
const turnsContest = (rule, without) =>
  has('check', (check, [after], before) => {
    const other = (after.kind === 'check' ? after : before).total;
    return (
      termOf(check, rule) &&
      Math.sign(check.total - other) * Math.sign(without(check, termOf(check, rule).value) - other) < 0
    );
  });
const lessTerm = ({ total }, value) => total - value;
const onFirstRoll = ({ total, rolls }, kept) => total - kept + rolls[0].total;

const wall = (x, more = {}) => ({ x, y: -200, width: 1, height: 400, ...more });
const SWORD = { weapon: 'sword' };
const MAILED = { weapon: 'sword', armor: 'mail' };

/** The rule, what is counted, fighters a and b (`smart` unless they say), the rest of the scenario, and the count. */
const EFFECTS: [string, string, object, object, object, (events: any[]) => boolean][] = [
  [
    'S1',
    'the defender wins the contest, and wounds the attacker with the margin',
    { ...SWORD, tactic: 'plain' },
    SWORD,
    {},
    has(
      'attack',
      ({ side }, [, , win, bought, ...later]) =>
        win.kind === 'win' && win.side !== side && bought?.kind === 'strike' && wounds(later),
    ),
  ],
  [
    'S2',
    'a wall is struck until it is gone, and the two then fight',
    SWORD,
    SWORD,
    { arena: { distance: 6, terrain: [wall(-0.5, { wounds: 10 })] } },
    has(
      'attack',
      ({ rule }, later) =>
        rule === 'S2' &&
        later.some((one) => one.rule === 'S1' && one.kind === 'attack' && one.view.obstacles.length === 0),
    ),
  ],
  [
    'S3',
    'a Strike takes wounds',
    { ...SWORD, tactic: 'plain' },
    MAILED,
    {},
    has('strike', ({ side }, later) => side === 'a' && wounds(later)),
  ],
  [
    'S4',
    'a Step brings the loser into reach of a Strike that wounds',
    { ...SWORD, tactic: 'plain' },
    { weapon: 'pike' },
    {},
    has(
      'step',
      (step, [next, ...later], before) =>
        step.side === 'a' &&
        gapAt(before) > 1.01 &&
        gapAt(step) < 1.01 &&
        next?.kind === 'strike' &&
        wounds(later),
    ),
  ],
  [
    'S5',
    'a Push puts the pusher out of the reach of the loser',
    { weapon: 'pike', rules: { banned: ['step', 'prod'] } },
    SWORD,
    {},
    has('push', (push, _, before) => push.side === 'a' && gapAt(before) < 1.01 && gapAt(push) > 1.01),
  ],
  [
    'S6',
    'halving loses a contest that would have been won',
    { weapon: 'warhammer' },
    SWORD,
    { rules: { actions: 1 } },
    turnsContest('S6', lessTerm),
  ],
  [
    'S7',
    'earlier fights lose a contest that would have been won',
    { ...MAILED, tactic: 'plain' },
    { ...SWORD, tactic: 'plain' },
    { matchups: [['a', ['b', 'b', 'b']]] },
    // Both checks may have the term, so only its difference tells.
    has('check', (one, [other]) => {
      const [margin, lead] = [
        one.total - other.total,
        (termOf(one, 'S7')?.value ?? 0) - (termOf(other, 'S7')?.value ?? 0),
      ];
      return other.kind === 'check' && margin * (margin - lead) < 0;
    }),
  ],
  [
    'S8',
    'the worse roll loses a contest that the first would have won',
    SWORD,
    SWORD,
    {},
    turnsContest('S8', onFirstRoll),
  ],
  [
    'S9',
    'the better roll wins a contest that the first would have lost',
    { ...SWORD, off_hand: 'sword' },
    MAILED,
    {},
    turnsContest('S9', onFirstRoll),
  ],
  [
    'S10',
    "the dagger's Armor Gap lets the sword wound with no save",
    { ...SWORD, off_hand: 'dagger' },
    { ...SWORD, armor: 'plate' },
    {},
    has(
      'armor_gap',
      (_, [next, ...later]) =>
        next.text.endsWith('its sword.') && later[0].kind === 'damage' && wounds(later),
    ),
  ],
  [
    'S11',
    'a set wounds through plate with no save rolled',
    { weapon: 'rapier' },
    { ...SWORD, armor: 'plate' },
    {},
    has('armor_gap', (_, later) => nextSet(later, 'a')[0]?.kind === 'damage' && wounds(nextSet(later, 'a'))),
  ],
  [
    'S12',
    "a Parry leaves the loser's next check off guard, and lower for it",
    SWORD,
    { weapon: 'axe' },
    {},
    has(
      'parry',
      (_, later) => termOf(nextCheck(later, 'b'), 'S8')?.value < nextCheck(later, 'b').rolls?.[0].total,
    ),
  ],
  [
    'S13',
    'a Sweep wounds an enemy that was not in the contest',
    { weapon: 'greatsword', armor: 'plate', weapon_skill: 7 },
    SWORD,
    { matchups: [['a', ['b', 'b', 'b']]] },
    (events) =>
      events.some((event, at) => {
        const attack = events.slice(0, at).findLast(({ kind }) => kind === 'attack');
        return (
          event.kind === 'sweep' &&
          !attack.text.includes(/hits (b \d)/.exec(event.text)![1]) &&
          wounds(events.slice(at + 1))
        );
      }),
  ],
  [
    'S14',
    'the loser of a Disarm has to meet the next attack with a result of 0',
    { weapon: 'flail' },
    SWORD,
    { rules: { actions: 1 } },
    has('disarm', (_, later) => nextCheck(later, 'b').rule === 'A9' && nextCheck(later, 'b').total === 0),
  ],
  [
    'S15',
    'a Prod wounds, and moves the buyer back',
    { weapon: 'pike', tactic: 'defensive' },
    SWORD,
    { arena: { distance: 1 } },
    has(
      'prod',
      (prod, later) => wounds(later) && later[1]?.rule === 'S15' && gapAt(later[1]) > gapAt(prod) + 0.99,
    ),
  ],
  [
    'S16',
    'a Shred adds to the wounds of a set',
    { weapon: 'sabre' },
    SWORD,
    {},
    has(
      'damage',
      (damage, _, before) =>
        termOf(damage, 'S16')?.value > 0 &&
        figure(before, 'b').health - figure(damage, 'b').health > damage.terms[0].value,
    ),
  ],
  [
    'S17',
    'a Bash into a wall leaves the loser prone for its next check',
    { weapon: 'mace' },
    SWORD,
    { rules: { actions: 1 }, arena: { terrain: [wall(1.5)] } },
    has(
      'bash',
      (bash, later) => figure(bash, 'b').status.includes('prone') && termOf(nextCheck(later, 'b'), 'S6'),
    ),
  ],
  [
    'S18',
    'after a Cleave, a set wounds with no shield save rolled',
    { weapon: 'axe' },
    { ...SWORD, shield: 'kite_shield' },
    {},
    has('cleave', (_, later) => nextSet(later, 'a')[0]?.kind === 'damage' && wounds(nextSet(later, 'a'))),
  ],
  [
    'S19',
    "a Cripple halves the loser's next check",
    { weapon: 'warhammer' },
    SWORD,
    { rules: { actions: 1 } },
    has('cripple', (_, later) => termOf(nextCheck(later, 'b'), 'S6')?.value < 0),
  ],
];

function countOf(a, b, rest, isChanged) {
  const setup = setupFor(skirmish, { ...ARMORY, fighters: { a, b }, ...rest });
  const duels = Array.from({ length: DUELS }, (_, index) =>
    replayDuel(skirmish, setup, matchupKey(1, 'a', 'b'), index),
  );
  return duels.filter(({ events }) => isChanged(events)).length;
}

test('every rule of the page is listed', () => {
  expect(EFFECTS.map(([rule]) => rule)).toEqual(Array.from({ length: 19 }, (_, at) => `S${at + 1}`));
});

test.each(EFFECTS)('%s changes one duel in twenty or more: %s', (_rule, _what, a, b, rest, isChanged) => {
  expect(countOf(a, b, rest, isChanged)).toBeGreaterThanOrEqual(DUELS / 20);
});
