export const STARTER = `title: A fighter against a knight
ruleset: d20
include: d20 # the table of melee weapons

fighters:
  # A character has a weapon, and ability modifiers.
  fighter:
    hp: 44
    ac: 18
    shield: true
    attacks: 2
    str_mod: 4
    proficiency: 3
    con_save: 5
    potions: 1
    weapon: longsword
  # A monster has the figures of its stat block.
  knight: { hp: 52, ac: 18, attacks: 2, to_hit: 5, damage: 2d6+1d8+3, con_save: 4, parry: 2 }

# A side may be a list, such as [[fighter, fighter], knight].
matchups:
  - [fighter, knight]
`;
