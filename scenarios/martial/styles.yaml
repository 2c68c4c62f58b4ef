title: Does it pay to attack, to defend or to counter?
ruleset: martial
include: martial
duels: 50000
# For `pommel check`: coarser than the default, which keeps the baseline quick to make.
tolerance: 3%
mean_tolerance: 6%
arena: { distance: 3, length: 15 }

fighters:
  smart:
    st: 12
    dx: 13
    ht: 12
    skills: { broadsword: 15 }
    weapon: pointed_broadsword
    armor: heavy_leather
  plain: { extends: smart, tactic: plain }
  aggressive: { extends: smart, tactic: aggressive }
  defensive: { extends: smart, tactic: defensive }
  counter-fighter: { extends: smart, tactic: counter-fighter }
