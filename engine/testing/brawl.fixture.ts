import { diceSet, diceText, listOf, Outcome, whole, z } from '../ruleset.ts';

/**
 * A game for the engine's own tests. Fighters alternate, and hit on a d6 at or under their skill. With the rule
 * `form`, side a cannot hit at all in that many duels of six, which ties a duel's attacks together.
 */
export const brawl: any = {
  name: 'brawl',
  version: 1,
  sideSize: 2,
  counters: ['attacks', 'hits'],
  metrics: [
    { name: 'attacks', label: 'Attacks', definition: '', kind: 'mean', count: ['attacks'] },
    { name: 'hit_rate', label: 'Hits', definition: '', kind: 'rate', count: ['hits'], per: ['attacks'] },
  ],
  fighter: z.strictObject({ skill: whole(0, 6), hp: whole(1, 1000).default(5) }),
  rules: z.strictObject({ form: whole(0, 6).default(0) }),
  catalogs: {
    weapons: {
      entry: z.strictObject({
        attacks: listOf(z.strictObject({ damage: diceText() })),
        weight: whole(0, 99).default(1),
      }),
      fields: ['weapon'],
    },
    armors: {
      entry: z.strictObject({ pd: whole(0, 9).default(0), dr: whole(0, 99).default(0) }),
      fields: ['armor'],
    },
  },
  check: ({ sides }) =>
    sides
      .flat()
      .flatMap((fighter) =>
        fighter.weapon?.weight > 50
          ? [{ fighter: fighter.name, path: ['weapon', 'weight'], message: 'too heavy' }]
          : [],
      ),
  prepare({ sides, rules }) {
    const fighters = sides.map(([fighter]) => fighter);
    const damage = fighters.map(({ weapon }) => diceSet(weapon?.attacks[0].damage ?? '1'));
    return ({ dice, counts, trace }) => {
      const hp = [0, 0];
      let first = 0;
      let offForm = false;
      return {
        start(index) {
          [hp[0], hp[1]] = [fighters[0].hp, fighters[1].hp];
          offForm = rules.form > 0 && dice.die(6) <= rules.form;
          first = index % 2;
          return first;
        },
        playRound() {
          for (let turn = 0; turn < 2; turn++) {
            const side = first ^ turn;
            dice.nextTurn();
            counts[side][0]++;
            if (dice.die(6) <= fighters[side].skill && !(offForm && side === 0)) {
              counts[side][1]++;
              hp[1 - side] -= Math.max(0, dice.roll(damage[side]) - (fighters[1 - side].armor?.dr ?? 0));
            }
            trace?.({ kind: 'attack', rule: 'R1', side, text: `${fighters[side].name} attacks.` });
            if (hp[1 - side] <= 0) return side === 0 ? Outcome.AWins : Outcome.BWins;
          }
          return Outcome.Ongoing;
        },
        health: (side) => hp[side] / fighters[side].hp,
      };
    };
  },
};
