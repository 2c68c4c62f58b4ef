import {
  decimal,
  diceText,
  flag,
  foldText,
  listOf,
  parsedText,
  whole,
  word,
  z,
} from '../../engine/ruleset.ts';
import { formatCost, parseCost } from './cost.ts';
import { ACTION_NAMES, COMBAT_RULES, RULE_NAMES, WEAPON_RULES } from './options.ts';
import { Limit, Save } from './setup.ts';

const FARTHEST = 1000;

/** `5` or `5+`. `0`, `-` and `none` all mean no save, as does 7. */
function save(): z.ZodType<number> {
  return z.preprocess(
    (value) => {
      const typed =
        typeof value === 'string'
          ? foldText(value)
              .toLowerCase()
              .replace(/(?<=\d) ?\+$/, '')
          : value;
      return typed === 0 || typed === '0' || typed === '-' || typed === 'none' ? Save.None : typed;
    },
    whole(1, Save.None),
  );
}

const banned = (): z.ZodType<string[]> => listOf(word([...RULE_NAMES, ...ACTION_NAMES])).default([]);

export const WEAPON = z.strictObject({
  reach: whole(0, Limit.Reach).default(1).describe('Rch, in yards. Most costs go up with it.'),
  damage: diceText().describe('The dice of one set of damage, such as 1d6+1.'),
  rules: listOf(word(WEAPON_RULES))
    .default([])
    .describe('The combat rules it grants, beyond Strike, Step and Push.'),
  hands: whole(1, 2).default(1).describe('A13: with 2, its wielder uses no shield and no second weapon.'),
});

export const ARMOR = z.strictObject({
  save: save().optional().describe('Cancels a set of damage on a d6 of this or more.'),
  points: whole(0, Limit.Wounds).default(0).describe('Armor Points, which soak damage.'),
});

export const SHIELD = z.strictObject({
  save: save()
    .default(6)
    .describe("Cancels a set of damage on a d6 of this or more, after the armor's save fails."),
});

const START = z.strictObject({
  wounds_lost: whole(0, Limit.Wounds)
    .default(0)
    .describe('Wounds lost before the duel. At least one must be left.'),
  prone: flag().default(false).describe('It starts prone.'),
  disarmed: flag().default(false).describe('It starts with its weapons on the ground.'),
});

export const FIGHTER = z.strictObject({
  weapon_skill: whole(-1000, 1000).default(4).describe('Added to every check.'),
  wounds: whole(1, Limit.Wounds).default(12).describe('At 0 the fighter is out.'),
  move: whole(0, 100).default(4).describe('Yards covered by one move action.'),
  start: START.optional().describe('The state in which it begins each duel. Its cost stays the same.'),
  rules: z
    .strictObject({ banned: banned().describe('Actions and combat rules that this fighter may not use.') })
    .optional()
    .describe('Rules for this fighter alone.'),
});

const COSTS = z.strictObject(
  Object.fromEntries(
    COMBAT_RULES.map(({ name, rule, label, cost }) => [
      name,
      parsedText((typed) => formatCost(parseCost(typed)))
        .default(cost)
        .describe(`${rule}: the cost of ${label}, in combat points.`),
    ]),
  ),
);

export const RULES = z.strictObject({
  check: diceText().default('2d6').describe('A1: the dice of a Weapon Skill check.'),
  shred: diceText().default('1d3').describe('S16: the dice that each Shred adds to a set of damage.'),
  actions: whole(1, 10).default(2).describe('A5: actions in an activation, of which one may be an attack.'),
  sight_arc: whole(1, 360).default(90).describe('A6: the degrees of the front arc in which a fighter sees.'),
  armor_points: word(['pool', 'reduction'])
    .default('pool')
    .describe('A8: Armor Points are a pool that is used up, or a reduction of every set of damage.'),
  disarmed: word(['helpless', 'contests'])
    .default('helpless')
    .describe('A9: attacked with no weapon in hand, a fighter has a result of 0, or checks as usual.'),
  boons_last: flag()
    .default(false)
    .describe('A7: an unspent Armor Gap or Shred is kept for the next set of damage, whenever that comes.'),
  costs: COSTS.prefault({}).describe('A7: the cost of each combat rule, such as 2 or rch+1.'),
  banned: banned().describe('Actions and combat rules that nobody may use.'),
});

const PIECE = z.strictObject({
  x: decimal(-FARTHEST, FARTHEST).describe('Its left edge. Side a starts left of 0, and side b right of it.'),
  y: decimal(-FARTHEST, FARTHEST).describe('Its bottom edge. Both lines are centered on 0.'),
  width: decimal(0.01, 2 * FARTHEST).describe('Yards along x.'),
  height: decimal(0.01, 2 * FARTHEST).describe('Yards along y.'),
  wounds: whole(1, Limit.Wounds).optional().describe('The damage that destroys it. Without it, none does.'),
});

export const ARENA = z.strictObject({
  distance: decimal(0, FARTHEST)
    .optional()
    .describe('A3: yards between the two lines at the start. Default: the longest reach.'),
  first: word(['a', 'b', 'alternate'])
    .default('alternate')
    .describe('A5: the side that activates first in each round.'),
  terrain: listOf(PIECE, Limit.Pieces)
    .default([])
    .describe('A3: rectangles that block movement, sight and reach.'),
});
