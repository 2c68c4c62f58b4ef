import { defineRuleset, diceSet, diceText, Outcome, type Side, whole, word, z } from 'pommel';

const [ATTACKS, HITS] = [0, 1];

export default defineRuleset({
  name: 'toy',
  version: 1,
  fighter: z.strictObject({
    skill: whole(0, 20).describe('An attack hits on 3d6 at or under this.'),
    defense: whole(0, 20).describe('A hit is stopped on 3d6 at or under this.'),
    hp: whole(1, 1000).default(12),
    damage: diceText().default('1d6'),
  }),
  arena: z.strictObject({ first: word(['alternate', 'a']).default('alternate') }),
  counters: ['attacks', 'hits'],
  metrics: [
    { name: 'attacks', label: 'Attacks', definition: 'Attacks per duel.', kind: 'mean', count: ['attacks'] },
    {
      name: 'hit_rate',
      label: 'Hits',
      definition: 'Attacks that were not stopped.',
      kind: 'rate',
      count: ['hits'],
      per: ['attacks'],
      role: 'headline',
    },
  ],

  // Once per matchup: work out all that does not change from duel to duel.
  prepare({ sides, arena }) {
    const fighters = sides.map(([fighter]) => ({ ...fighter, damage: diceSet(fighter.damage) }));

    return ({ dice, counts, trace }) => {
      const hp = new Int32Array(2);
      let first: Side = 0;

      /** Returns whether the foe fell. */
      function attack(side: Side): boolean {
        const me = fighters[side];
        const foe = fighters[1 - side];
        dice.nextTurn();
        counts[side][ATTACKS]++;
        const hit = dice.roll3d6() <= me.skill && dice.roll3d6() > foe.defense;
        trace?.({ kind: 'attack', rule: 'T1', side, text: `${me.name} ${hit ? 'hits' : 'fails to hit'}.` });
        if (!hit) return false;
        counts[side][HITS]++;
        hp[1 - side] -= Math.max(0, dice.roll(me.damage));
        trace?.({ kind: 'damage', rule: 'T2', side, text: `${foe.name} is at ${hp[1 - side]} HP.` });
        return hp[1 - side] <= 0;
      }

      return {
        start(duel) {
          hp[0] = fighters[0].hp;
          hp[1] = fighters[1].hp;
          first = arena.first === 'a' || duel % 2 === 0 ? 0 : 1;
          return first;
        },
        playRound() {
          if (attack(first)) return first === 0 ? Outcome.AWins : Outcome.BWins;
          if (attack(first === 0 ? 1 : 0)) return first === 0 ? Outcome.BWins : Outcome.AWins;
          return Outcome.Ongoing;
        },
        health: (side) => hp[side] / fighters[side].hp,
      };
    };
  },
});
