import { defineRuleset, diceText, whole, z } from 'pommel';

export default defineRuleset({
  name: 'tavern',
  version: 1,
  // The keys of a fighter in a scenario. `turn` reads them as `me.sheet`.
  fighter: z.strictObject({
    hp: whole(1, 1000),
    armor: whole(0, 30),
    bonus: whole(0, 20),
    damage: diceText(),
    ales: whole(0, 3),
  }),
  // All that changes in a duel, as it is at the start. A fighter with no `hp` left is out.
  state: ({ hp, ales }) => ({ hp, ales, reckless: false }),
  // One turn. Pommel makes each choice as well as it can be made.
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
});
