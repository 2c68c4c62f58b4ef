// Small games of different kinds, for tests and benchmarks of the solver and the learner.
// @ts-nocheck The benchmark imports this file, and like a test it has no types.
import { z } from 'zod';
import { defineRuleset } from '../define.ts';
import { diceText, whole } from '../scenario/value-schemas.ts';

const HP = whole(1, 1000);

/** Each is a game as it is written, and two fighters. */
export const GAMES = {
  /** Risk against reward, and a potion. */
  tavern: {
    fighter: z.strictObject({
      hp: HP,
      armor: whole(0, 30),
      bonus: whole(0, 20),
      damage: diceText(),
      ales: whole(0, 3),
    }),
    state: ({ hp, ales }) => ({ hp, ales, reckless: false }),
    turn(me, foe, { roll, choose, hurt, heal, count }) {
      const action = choose(me.ales > 0 ? ['swing', 'lunge', 'drink'] : ['swing', 'lunge']);
      me.reckless = action === 'lunge';
      if (action === 'drink') {
        me.ales--;
        return heal(me, roll('2d4+2'));
      }
      count('attacks');
      if (roll(me.reckless || foe.reckless ? '2d20kh1' : 'd20') + me.sheet.bonus < foe.sheet.armor) return;
      count('hits');
      hurt(foe, roll(me.sheet.damage));
    },
    fighters: [
      { hp: 20, armor: 14, bonus: 5, damage: '1d8+2', ales: 1 },
      { hp: 22, armor: 12, bonus: 4, damage: '2d6', ales: 0 },
    ],
  },
  /** Pushing one's luck: the dice game Pig. The foe's hit points are what is left to score. */
  pig: {
    fighter: z.strictObject({ hp: HP, faces: whole(2, 6).default(6) }),
    state: ({ hp }) => ({ hp, total: 0 }),
    turn(me, foe, { dice, choose, hurt, again }) {
      const rolls = me.total < foe.hp && choose(['roll', 'hold']) === 'roll';
      const face = rolls ? dice.die(me.sheet.faces) : 0;
      if (face > 1) {
        me.total += me.sheet.faces === 2 ? 1 : face;
        return again();
      }
      if (!rolls) hurt(foe, me.total);
      me.total = 0;
    },
    fighters: [{ hp: 50 }, { hp: 50 }],
  },
  /** A reaction, decided after the foe's rolls are seen, from a small supply. */
  wards: {
    fighter: z.strictObject({ hp: HP, wards: whole(0, 5) }),
    state: ({ hp, wards }) => ({ hp, wards }),
    turn(_me, foe, { roll, choose, hurt }) {
      if (roll('d6') < 3) return;
      const damage = roll('d12');
      if (foe.wards > 0 && choose(['take', 'ward'], foe) === 'ward') foe.wards--;
      else hurt(foe, damage);
    },
    fighters: [
      { hp: 24, wards: 2 },
      { hp: 24, wards: 2 },
    ],
  },
  /** Saving up for a payoff that comes several turns later. */
  mages: {
    fighter: z.strictObject({ hp: HP }),
    state: ({ hp }) => ({ hp, mana: 0, burning: 0 }),
    turn(me, foe, { roll, choose, hurt }) {
      if (me.burning > 0) hurt(me, me.burning--);
      const spell = choose([
        'bolt',
        'gather',
        ...(me.mana >= 1 ? ['drain'] : []),
        ...(me.mana >= 3 ? ['blaze'] : []),
      ]);
      if (spell === 'bolt') hurt(foe, roll('d6'));
      if (spell === 'gather') me.mana = Math.min(4, me.mana + roll('d2'));
      if (spell === 'drain') {
        me.mana--;
        foe.mana = Math.max(0, foe.mana - roll('d3'));
        hurt(foe, 2);
      }
      if (spell === 'blaze') {
        me.mana -= 3;
        foe.burning = 3;
        hurt(foe, roll('2d6+2'));
      }
    },
    fighters: [{ hp: 30 }, { hp: 32 }],
  },
  /** Position: an archer and a swordsman on a line of ten squares. */
  chase: {
    fighter: z.strictObject({ hp: HP, square: whole(0, 9), bow: whole(0, 1) }),
    state: ({ hp, square }) => ({ hp, square }),
    turn(me, foe, { roll, choose, hurt }) {
      const gap = Math.abs(me.square - foe.square);
      const toward = Math.sign(foe.square - me.square);
      const action = choose([
        gap === 1 ? 'strike' : 'close',
        'retreat',
        ...(gap > 1 ? ['shoot'] : ['shove']),
      ]);
      if (action === 'strike') hurt(foe, roll(me.sheet.bow ? 'd4' : 'd10'));
      if (action === 'shoot' && roll('d10') > gap) hurt(foe, roll(me.sheet.bow ? 'd8' : 'd2'));
      if (action === 'close') me.square += toward * Math.min(gap - 1, roll('d3'));
      if (action === 'retreat') me.square = Math.max(0, Math.min(9, me.square - toward * roll('d4')));
      if (action === 'shove') foe.square = Math.max(0, Math.min(9, foe.square + toward * roll('d4')));
    },
    fighters: [
      { hp: 18, square: 3, bow: 1 },
      { hp: 18, square: 8, bow: 0 },
    ],
  },
  /** Healing without end, and stances that beat each other in a circle. */
  trolls: {
    fighter: z.strictObject({ hp: HP }),
    state: ({ hp }) => ({ hp, stance: 'high' }),
    turn(me, foe, { roll, choose, hurt, heal }) {
      const beats = { high: 'low', low: 'wide', wide: 'high' };
      const action = choose(['claw', 'rest', 'shift']);
      if (action === 'rest') return heal(me, roll('d4'));
      if (action === 'shift') me.stance = choose(['high', 'low', 'wide']);
      hurt(foe, roll(beats[me.stance] === foe.stance ? '2d6' : 'd8') - (action === 'shift' ? 4 : 0));
    },
    fighters: [{ hp: 25 }, { hp: 27 }],
  },
};

/** For each game, a priority list that plays it fairly well. */
export const FOES = {
  tavern: ['swing'],
  pig: [{ do: 'roll', when: 'total < 15' }, 'hold'],
  wards: [{ do: 'ward', when: 'roll > 5' }, 'take'],
  mages: ['blaze', { do: 'gather', when: 'foe.hp > 12' }, 'bolt'],
  chase: ['strike', 'close'],
  trolls: [{ do: 'rest', when: 'hp < 5' }, 'claw'],
};

export function rulesetOf({ fighters: _fighters, ...written }, name = 'test') {
  return defineRuleset({ name, version: 1, ...written } as any);
}

/** The same game with a count of steps in its state. It changes nothing, but the states no longer fit. */
export function withCounter(game) {
  return {
    ...game,
    state: (fighter) => ({ ...game.state(fighter), steps: 0 }),
    turn(me, foe, table) {
      me.steps++;
      game.turn(me, foe, table);
    },
  };
}

/** Side a moves first. */
export function scenarioOf({ fighters: [x, y] }, a = {}, b = {}, more = {}) {
  return { arena: { first: 'a' }, fighters: { x: { ...x, ...a }, y: { ...y, ...b } }, ...more };
}
