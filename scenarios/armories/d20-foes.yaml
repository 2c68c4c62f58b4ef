# A few creatures of the System Reference Document 5.2. docs/d20.md has its credit, and what they do without.
fighters:
  goblin: { ac: 15, hp: 10, to_hit: 4, damage: 1d6+2 } # the Goblin Warrior
  hobgoblin: { ac: 18, hp: 11, to_hit: 3, damage: 2d10+1, con_save: 1, pack_tactics: true } # the Hobgoblin Warrior
  ogre: { ac: 11, hp: 68, to_hit: 6, damage: 2d8+4, con_save: 3 }
  owlbear: { ac: 13, hp: 59, attacks: 2, to_hit: 7, damage: 2d8+5, con_save: 3 }
  veteran: { ac: 17, hp: 65, attacks: 2, to_hit: 5, damage: 2d6+3, con_save: 2, parry: 2 } # the Warrior Veteran
  knight: { ac: 18, hp: 52, attacks: 2, to_hit: 5, damage: 2d6+1d8+3, con_save: 4, parry: 2 } # the d8 is radiant
