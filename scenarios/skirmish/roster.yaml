title: Which weapon of the armory is too good for its price?
ruleset: skirmish
include: skirmish
duels: 20000
# For `pommel check`: coarser than the default, which keeps the baseline quick to make.
tolerance: 3%
mean_tolerance: 6%

fighters:
  soldier: { weapon_skill: 4, wounds: 12, weapon: sword, armor: mail }

roster: { wielder: soldier }
