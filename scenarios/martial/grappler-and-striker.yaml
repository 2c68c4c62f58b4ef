title: Does the grappler get hold of the striker in time?
ruleset: martial
include: martial
duels: 200000
arena: { distance: 3, length: 10 }

fighters:
  grappler:
    st: 12
    dx: 12
    ht: 12
    weight: 170
    skills: { judo: 13, brawling: 12 }
  striker:
    st: 12
    dx: 12
    ht: 12
    skills: { karate: 15 }
    techniques: [jump_kick]
    combinations:
      one_two: { moves: [punch, punch], level: 13 }
