title: Do five armored veterans beat a mob of eight among the ruins?
ruleset: skirmish
include: skirmish
duels: 10000
# For `pommel check`: coarser than the default, which keeps the baseline quick to make.
tolerance: 3%
mean_tolerance: 6%

arena:
  distance: 12
  terrain:
    - { x: -1, y: -1, width: 2, height: 2 } # a pillar
    - { x: -3, y: 3, width: 1, height: 3 }
    - { x: 2, y: -6, width: 1, height: 3 }
    - { x: -1, y: 5, width: 3, height: 1, wounds: 10 } # a cart, which can be broken

fighters:
  halberdier: { weapon_skill: 4, wounds: 12, weapon: halberd, armor: mail }
  swordsman: { weapon_skill: 4, wounds: 12, weapon: sword, armor: mail, shield: buckler }
  axeman: { weapon_skill: 4, wounds: 10, weapon: axe, armor: gambeson }
  spearman: { weapon_skill: 4, wounds: 10, weapon: spear, armor: gambeson }

matchups:
  - - [swordsman, halberdier, swordsman, halberdier, swordsman]
    - [axeman, spearman, axeman, spearman, spearman, axeman, spearman, axeman]
