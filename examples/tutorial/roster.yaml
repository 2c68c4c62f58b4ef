ruleset: martial
weapons: weapons.csv
roster: { wielder: soldier }
duels: 2000
fighters:
  soldier:
    st: 12
    dx: 12
    ht: 11
    weapon: Arming sword
    skills: { broadsword: 14 }
    armor: { pd: 2, dr: 2 }
    tactic: plain
