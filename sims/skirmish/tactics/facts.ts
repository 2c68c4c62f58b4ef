import type { Fact, Facts } from '../../../engine/game.ts';
import { distanceBetween, Length } from '../field/ray.ts';
import type { Fighter } from '../fighter.ts';
import { Held } from '../kit.ts';
import { Rule } from '../options.ts';
import { sizeOf } from '../sets.ts';
import { Id, Save } from '../setup.ts';
import type { Situation } from './situation.ts';

type Who = (situation: Situation) => Fighter;

function gapOf({ me, foe }: Situation): number {
  return Math.round((distanceBetween(me, foe) - Length.Base) * 1e4) / 1e4;
}

/** What can be asked of either fighter. */
function factsOf(prefix: string, who: Who, other: Who): Facts<Situation> {
  const number = (about: string, read: (fighter: Fighter) => number): Fact<Situation> => ({
    about,
    number: (situation) => read(who(situation)),
  });
  const health = (about: string, read: (fighter: Fighter) => number): Fact<Situation> => ({
    ...number(about, read),
    reads: 'health',
  });
  const flag = (about: string, read: (fighter: Fighter) => boolean): Fact<Situation> => ({
    about,
    flag: (situation) => read(who(situation)),
  });
  const facts: Facts<Situation> = {
    wounds: health('Wounds left.', ({ wounds }) => wounds),
    health: health(
      'Wounds left, in percent of the full number.',
      (one) => (100 * one.wounds) / one.profile.spec.wounds,
    ),
    weapon_skill: number('Weapon Skill.', ({ profile }) => profile.skill),
    reach: number('The longest Rch in hand.', ({ kit }) => kit.reach),
    armor_points: health('Armor Points left.', ({ armorPoints }) => armorPoints),
    armor_save: number('The save of the armor; 7 for none.', ({ profile }) => profile.armorSave),
    combats: number('Exchanges fought this round.', ({ combats }) => combats),
    engaged_with: number('How many enemies it is engaged with.', ({ engaged }) => sizeOf(engaged)),
    shield: flag('Has a shield.', ({ shieldSave }) => shieldSave !== Save.None),
    prone: flag('Is prone.', ({ prone }) => prone === 1),
    disarmed: flag('Has no weapon in hand.', ({ kit }) => kit.held === Held.Nothing),
    off_guard: {
      about: 'Has no line of sight to the other one now.',
      flag: (situation) => !situation.activation.sight.sees(who(situation), other(situation)),
    },
    cornered: {
      about: 'Has terrain less than a yard behind it, as seen from the other one.',
      flag: (situation) =>
        situation.activation.exchange.rules.shifts.isCornered(who(situation), other(situation)),
    },
    actions: {
      about:
        'Actions left in its activation, besides an attack under way; 0 if it is not the active fighter.',
      number: (situation) => {
        const { actor, actions } = situation.activation;
        return who(situation) === actor ? actions : 0;
      },
    },
  };
  return Object.fromEntries(Object.entries(facts).map(([name, fact]) => [prefix + name, fact]));
}

const me: Who = (situation) => situation.me;
const foe: Who = (situation) => situation.foe;

/** What the `when` of an action or a target may ask. */
export const FACTS: Facts<Situation> = {
  ...factsOf('', me, foe),
  ...factsOf('foe.', foe, me),
  distance: { about: 'The gap between the two bases, in yards.', number: gapOf },
  in_reach: {
    about: 'The foe is within reach of a weapon in hand.',
    flag: ({ me, foe }) => me.yards[foe.id] <= me.kit.reach,
  },
  engaged: { about: 'Is engaged with any enemy.', flag: ({ me }) => me.engaged !== 0 },
  round: { about: 'The round, from 1.', reads: 'clock', number: ({ activation }) => activation.round },
  enemies: {
    about: 'How many enemies are left.',
    number: ({ activation, me }) => sizeOf(activation.field.enemiesOf(me)),
  },
  friends: {
    about: 'How many others are left on its side.',
    number: ({ activation: { field }, me }) => sizeOf(field.standing & ~field.enemiesOf(me)) - 1,
  },
};

/** What the `when` of a purchase may ask. */
export const SPENDING_FACTS: Facts<Situation> = {
  ...FACTS,
  points: { about: 'Combat points left.', number: ({ activation }) => activation.exchange.points },
  strike_cost: {
    about: 'The cost of a Strike with the main weapon.',
    number: ({ me }) => me.kit.costs[Rule.Strike],
  },
  prod_damage: {
    about: 'The most damage of a Prod with the main weapon.',
    number: ({ me }) => Math.max(0, me.kit.main.prodDamage.most),
  },
  shreds: {
    about: 'The Shreds that wait for a weapon in hand.',
    number: ({ activation: { exchange }, me }) =>
      me.kit.weapons.reduce((sum, _, hand) => sum + exchange.rules.shredsOn(me, hand), 0),
  },
  armor_gap: {
    about: 'An Armor Gap waits for its next damage.',
    flag: ({ activation, me }) => activation.exchange.rules.hasArmorGap(me),
  },
  attacking: { about: 'It started this exchange.', flag: ({ activation, me }) => activation.actor === me },
  'foe.terrain': { about: 'The loser is a piece of terrain.', flag: ({ foe }) => foe.id === Id.Terrain },
};
