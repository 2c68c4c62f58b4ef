title: Do three goblins beat a knight?
ruleset: d20
include: d20-foes
precision: 0.7%
# The knight parries when he can and finishes off the wounded, which is all that `best` would find.
fighters:
  knight: { extends: knight, tactic: { actions: parry, targets: weakest, otherwise: random } }
  goblin: { extends: goblin, tactic: random }
matchups:
  - [[goblin, goblin, goblin], knight]
  - [[goblin, goblin, goblin, goblin, goblin, goblin], knight]
  - [[goblin, goblin, goblin, goblin, goblin, goblin, goblin, goblin], knight]
