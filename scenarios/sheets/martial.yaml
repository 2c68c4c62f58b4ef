ruleset: martial
weapons: as-saved-by-excel.csv
roster: { wielder: soldier }
fighters:
  soldier: { st: 11, dx: 12, ht: 11, skills: { broadsword: 13 } }
# For `pommel check`: coarser than the default, which keeps the baseline quick to make.
tolerance: 3%
mean_tolerance: 6%
