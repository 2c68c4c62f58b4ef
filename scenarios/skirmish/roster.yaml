title: Which weapon of the armory is too good for its price?
ruleset: skirmish
include: skirmish
duels: 20000

fighters:
  soldier: { weapon_skill: 4, wounds: 12, weapon: sword, armor: mail }

roster: { wielder: soldier }
