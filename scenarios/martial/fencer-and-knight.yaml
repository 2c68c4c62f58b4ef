title: Can a fencer beat a knight?
ruleset: martial
include: martial
duels: 200000
arena: { distance: 4, length: 20 }

fighters:
  fencer:
    st: 10
    dx: 15
    ht: 11
    skills: { fencing: 16, knife: 15 }
    weapon: rapier
    off_hand: large_knife
    armor: light_leather
  knight:
    st: 13
    dx: 12
    ht: 12
    skills: { broadsword: 14, shield: 13 }
    weapon: pointed_broadsword
    shield: medium_shield
    armor: half_plate
