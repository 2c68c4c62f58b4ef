title: Can one veteran hold an alley against two thugs?
ruleset: skirmish
include: skirmish
duels: 50000

arena:
  distance: 4
  # Two walls, three yards apart: room for two abreast, and little for getting round the side.
  terrain:
    - { x: -20, y: 1.5, width: 40, height: 1 }
    - { x: -20, y: -2.5, width: 40, height: 1 }

fighters:
  thug: { weapon_skill: 4, wounds: 10, weapon: mace, armor: leather }
  swordsman: { label: Veteran with sword, weapon_skill: 5, wounds: 12, weapon: sword, armor: mail, shield: buckler }
  spearman: { extends: swordsman, label: Veteran with spear, weapon: spear }

matchups:
  - [swordsman, [thug, thug]]
  - [spearman, [thug, thug]]
