title: A tavern brawl
ruleset: tavern
arena: { first: a }
fighters:
  regular: { hp: 20, armor: 14, bonus: 5, damage: 1d8+2, ales: 1 }
  stranger: { hp: 22, armor: 12, bonus: 4, damage: 2d6, ales: 0 }
