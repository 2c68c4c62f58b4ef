title: Which rule opens a knight, Armor Gap, Cleave or Shred?
ruleset: skirmish
include: skirmish

# One weapon, with one rule each, so that only the rule differs.
weapons:
  blade: { reach: 1, damage: 1d6+1 }
  gap_blade: { extends: blade, rules: [armor_gap] }
  cleaving_blade: { extends: blade, rules: [cleave] }
  shredding_blade: { extends: blade, rules: [shred] }

fighters:
  knight: { label: Knight, weapon_skill: 4, wounds: 12, weapon: blade, armor: plate, shield: kite_shield }
  no_rule: { label: No rule, weapon_skill: 5, wounds: 12, weapon: blade, armor: leather }
  armor_gap: { extends: no_rule, label: Armor Gap, weapon: gap_blade }
  cleave: { extends: no_rule, label: Cleave, weapon: cleaving_blade }
  shred: { extends: no_rule, label: Shred, weapon: shredding_blade }

matchups:
  - [no_rule, knight]
  - [armor_gap, knight]
  - [cleave, knight]
  - [shred, knight]
