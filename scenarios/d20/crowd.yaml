title: Which mastery is best against five goblins?
include: [hero.yaml, d20-foes]
precision: 0.7%
roster: { wielder: fighter, weapons: [no mastery, cleave, graze, sap, topple, vex] }
# Nobody has a choice but whom to attack, and saying so spares the time that `best` takes to work it out.
fighters:
  fighter: { extends: fighter, tactic: { targets: weakest, otherwise: random } }
  goblin: { extends: goblin, tactic: random }
matchups:
  - [no mastery, &goblins [goblin, goblin, goblin, goblin, goblin]]
  - [cleave, *goblins]
  - [graze, *goblins]
  - [sap, *goblins]
  - [topple, *goblins]
  - [vex, *goblins]
