title: The toy duel
ruleset: toy
arena:
  first: a
fighters:
  starter: { skill: 13, defense: 10, hp: 12 }
  second: { skill: 12, defense: 9, hp: 12 }
