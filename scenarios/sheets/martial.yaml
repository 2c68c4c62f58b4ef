ruleset: martial
weapons: as-saved-by-excel.csv
roster: { wielder: soldier }
fighters:
  soldier: { st: 11, dx: 12, ht: 11, skills: { broadsword: 13 } }
