export const STARTER = `title: Sword against spear
ruleset: skirmish
duels: 100000

rules:
  check: 2d6 # the dice of a Weapon Skill check
  costs: { disarm: rch } # every combat rule's cost can be set

weapons:
  # Reach is in yards, and a Strike costs reach + 1 combat points.
  sword: { reach: 1, damage: 1d6+1, rules: [parry] }
  spear: { reach: 2, damage: 2d6, rules: [prod, armor_gap] }

fighters:
  swordsman:
    weapon_skill: 4
    wounds: 12
    weapon: sword
    armor: { save: 5+, points: 3 }
  spearman:
    extends: swordsman # the same fighter, but for what follows
    weapon: spear

# A side may be a list, such as [[swordsman, swordsman], spearman].
matchups:
  - [swordsman, spearman]
`;
