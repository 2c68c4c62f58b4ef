import { decimal, flag, listOf, text, whole, word, z } from '../../../engine/ruleset.ts';
import { HOLDS, LOCATION_NAMES, ZONES } from '../base/body.ts';
import { POSTURES } from '../state/status.ts';
import { bannedOptions } from './settings.ts';

const attribute = (): z.ZodType<number> => whole(1, 100);
const level = (): z.ZodType<number> => whole(0, 100);

const COMBINATION = z.strictObject({
  moves: listOf(text(200), 3, 2).describe('Two or three moves, named as in a tactic: swing, punch, feint...'),
  level: level().describe('Rolled first: success makes every move, and failure only the first.'),
});

const START = z.strictObject({
  hp_lost: whole(0, 2000).optional().describe('Hit points lost before the duel. The shock has worn off.'),
  stunned: flag().optional().describe('It is stunned (B5).'),
  posture: word(POSTURES.slice(0, -1))
    .optional()
    .describe('Its posture, such as lying. Default standing (B7).'),
  back_turned: flag().optional().describe('It has its back to the foe, and no active defense (B2).'),
  unready: flag().optional().describe('Its weapon has to be drawn or loaded first (B3).'),
  disarmed: flag().optional().describe('Its weapon lies on the ground (B3).'),
  holding: z
    .preprocess((value) => {
      const { success, data } = flag().safeParse(value);
      return success ? (data ? 'torso' : undefined) : value;
    }, word(HOLDS.map((hold) => LOCATION_NAMES[hold])).optional())
    .optional()
    .describe('Where it holds the foe; true is the torso. The duel then starts in close combat (M46).'),
});

export const FIGHTER = z.strictObject({
  st: attribute().default(10).describe('Strength: damage, load and wrestling.'),
  dx: attribute().default(10).describe('Dexterity: Speed, default skills and staying on your feet.'),
  iq: attribute().default(10).describe('Intelligence: the base of Will.'),
  ht: attribute().default(10).describe('Health: hit points, Speed, and rolls against stun and death.'),
  hp: whole(1, 1000).optional().describe('Hit points. Default: HT (B1).'),
  will: attribute()
    .optional()
    .describe('Against feints, in concentration, and to stay conscious. Default: IQ.'),
  move: whole(0, 100).optional().describe('Move, which is also Dodge. Default: from Speed and load (B1).'),
  st_roll: attribute()
    .optional()
    .describe('The target of the ST rolls of M47 to M51, and to free a stuck weapon. Default: ST (A15).'),
  weight: decimal(1, 10_000)
    .optional()
    .describe('Body weight in pounds, for pins, where its load is added. Default 150 (B9).'),
  skills: z
    .record(z.string(), level())
    .default({})
    .describe('Levels of skills and techniques, by name. A weapon skill left out takes its default (B12).'),
  combat_reflexes: flag().optional().describe('+1 to active defenses (B2).'),
  high_pain_threshold: flag().optional().describe('No shock from injury (B5).'),
  ambidexterity: flag().optional().describe('No penalty with the off hand (B3).'),
  toughness: whole(0, 2).optional().describe('DR of its own, under any armor (B12).'),
  covers: word(ZONES).optional().describe('The zone that its arms cover at the start. Default torso (A11).'),
  techniques: listOf(text(200)).optional().describe('The taught techniques that it has.'),
  combinations: z.record(z.string(), COMBINATION).optional().describe('Its Combinations, by name (A4).'),
  combination_uses: whole(0, 10)
    .optional()
    .describe("Combinations and counters a round. Default: the rules'."),
  start: START.optional().describe('The state that it starts each duel in. Its point total stays the same.'),
  rules: z
    .strictObject({ banned: bannedOptions().default([]).describe('What this fighter may not use.') })
    .optional()
    .describe('Rules for this fighter alone.'),
});

export type FighterKeys = z.output<typeof FIGHTER>;
