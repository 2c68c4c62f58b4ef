// The brawl of examples/tavern.ts as a designer would script it: Math.random, a tactic of three lines, no intervals.
// It is the speed baseline for a game written as `state` and `turn`. Covers `first: a` and damage such as 2d6+1.

const die = (faces) => 1 + Math.floor(Math.random() * faces);

function sheet({ hp, armor, bonus, damage, ales }) {
  const [, dice, faces, plus = 0] = /^(\d+)d(\d+)([+-]\d+)?$/.exec(damage);
  return { hp, armor, bonus, ales, dice: +dice, faces: +faces, plus: +plus, wins: 0, attacks: 0, hits: 0 };
}

const fresh = (s) => ({ s, hp: s.hp, ales: s.ales, reckless: false });

function turn(me, foe) {
  if (me.ales > 0 && me.hp < 10) {
    me.ales--;
    me.reckless = false;
    me.hp = Math.min(me.s.hp, me.hp + die(4) + die(4) + 2);
    return;
  }
  // Against a reckless foe a swing has the better of two dice already. So every attack has.
  me.reckless = !foe.reckless;
  me.s.attacks++;
  if (Math.max(die(20), die(20)) + me.s.bonus < foe.s.armor) return;
  me.s.hits++;
  let damage = me.s.plus;
  for (let rolled = 0; rolled < me.s.dice; rolled++) damage += die(me.s.faces);
  foe.hp -= damage;
}

/** Plays the scenario's first two fighters. Returns each side's rates, named as in the result file. */
export function play(scenario, duels) {
  const [a, b] = Object.values(scenario.fighters).map(sheet);
  for (let i = 0; i < duels; i++) {
    let me = fresh(a);
    let foe = fresh(b);
    for (let step = 0; step < 200; step++) {
      turn(me, foe);
      if (foe.hp <= 0) {
        me.s.wins++;
        break;
      }
      const next = foe;
      foe = me;
      me = next;
    }
  }
  const rates = (own) => ({
    win_rate: own.wins / duels,
    attacks: own.attacks / duels,
    hit_rate: own.hits / own.attacks,
  });
  return { a: rates(a), b: rates(b) };
}
