# What the other scenarios share: a fighter of fifth level in plate, and one weapon with each mastery.
ruleset: d20
include: d20
weapons:
  no mastery: { damage: 1d8 }
  cleave: { damage: 1d8, mastery: cleave }
  graze: { damage: 1d8, mastery: graze }
  sap: { damage: 1d8, mastery: sap }
  topple: { damage: 1d8, mastery: topple }
  vex: { damage: 1d8, mastery: vex }
fighters:
  fighter: { hp: 44, ac: 18, attacks: 2, str_mod: 4, proficiency: 3, con_save: 5, weapon: longsword }
