// The toy duel of examples/toy-duel.ts as a designer would script it: one case, Math.random, no intervals.
// It is the speed baseline for a user's own ruleset. Covers `first: a` and 1d6 of damage.

const d6 = () => 1 + Math.floor(Math.random() * 6);
const roll3d6 = () => d6() + d6() + d6();

function sheet(scenario, name) {
  const { skill, defense, hp } = scenario.fighters[name];
  return { skill, defense, hp, wins: 0, attacks: 0, hits: 0 };
}

const fresh = (s) => ({ s, hp: s.hp });

/** Plays the scenario's first two fighters. Returns each side's rates, named as in the result file. */
export function play(scenario, duels) {
  const [a, b] = Object.keys(scenario.fighters).map((name) => sheet(scenario, name));
  for (let i = 0; i < duels; i++) {
    let me = fresh(a);
    let foe = fresh(b);
    for (let turn = 0; turn < 200; turn++) {
      me.s.attacks++;
      if (roll3d6() <= me.s.skill && roll3d6() > foe.s.defense) {
        me.s.hits++;
        foe.hp -= d6();
        if (foe.hp <= 0) {
          me.s.wins++;
          break;
        }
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
