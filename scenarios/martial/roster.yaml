title: Which weapon is best in the same hands, and is it worth its price?
ruleset: martial
include: martial
duels: 10000
# For `pommel check`: coarser than the default, which keeps the baseline quick to make.
tolerance: 3%
mean_tolerance: 6%
arena: { distance: 3, length: 15 }

fighters:
  soldier:
    st: 13
    dx: 12
    ht: 12
    skills: { broadsword: 14, shield: 13 }
    weapon: broadsword
    shield: small_shield # Put down for a two-handed weapon.
    armor: heavy_leather

roster:
  wielder: soldier
  weapons:
    - broadsword
    - shortsword
    - light_club
    - rapier
    - saber
    - axe
    - mace
    - morningstar
    - spear
    - two_handed_spear
    - quarterstaff
    - glaive
    - greatsword
    - katana
