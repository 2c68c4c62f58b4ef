ruleset: skirmish
weapons: skirmish.csv
roster: { wielder: soldier }
fighters:
  soldier: { weapon_skill: 4, wounds: 12, armor: { save: 5+ } }
expect:
  - { metric: strength, between: [25%, 75%] }
