import { defineRuleset, diceSet, diceText, Outcome, whole, word, z } from 'pommel';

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
    const sheets = sides.map(([fighter]) => ({ ...fighter, damage: diceSet(fighter.damage) }));

    return ({ dice, counts, trace }) => {
      const fighters = sheets.map(({ name, skill, defense, hp, damage }, side) => {
        return { name, skill, defense, hp, damage, left: hp, count: counts[side] };
      });
      const [a, b] = fighters;
      let first = a;
      let second = b;

      return {
        start(duel) {
          a.left = a.hp;
          b.left = b.hp;
          first = arena.first === 'a' || duel % 2 === 0 ? a : b;
          second = first === a ? b : a;
          return first === a ? 0 : 1;
        },
        playRound() {
          for (let turn = 0; turn < 2; turn++) {
            const me = turn === 0 ? first : second;
            const foe = turn === 0 ? second : first;
            if (turn > 0) dice.nextTurn();
            me.count[ATTACKS]++;
            const hit = dice.roll3d6() <= me.skill && dice.roll3d6() > foe.defense;
            trace?.({ kind: 'attack', rule: 'T1', text: `${me.name} ${hit ? 'hits' : 'fails to hit'}.` });
            if (!hit) continue;
            me.count[HITS]++;
            foe.left -= Math.max(0, dice.roll(me.damage));
            trace?.({ kind: 'damage', rule: 'T2', text: `${foe.name} is at ${foe.left} HP.` });
            if (foe.left <= 0) return me === a ? Outcome.AWins : Outcome.BWins;
          }
          return Outcome.Ongoing;
        },
        health: (side) => fighters[side].left / fighters[side].hp,
      };
    };
  },
});
