export const STARTER = `title: Sword and shield against a spear
ruleset: martial
duels: 100000

weapons:
  sword:
    skill: broadsword
    attacks: # Damage is sw (swing) or thr (thrust), a bonus, and cut, imp or cr.
      - { damage: sw+1 cut, reach: 1 }
      - { damage: thr+2 imp, reach: 1 }
  spear:
    skill: spear
    hands: 2
    attacks:
      - { damage: thr+3 imp, reach: 1-2* } # With *, changing reach takes a turn.

fighters:
  swordsman:
    st: 12 # An attribute that is left out is 10.
    dx: 12
    ht: 11
    skills: { broadsword: 14, shield: 12 }
    weapon: sword
    shield: { pd: 2 }
    armor: { pd: 2, dr: 2 }
  spearman:
    st: 12
    dx: 12
    ht: 11
    skills: { spear: 15 }
    weapon: spear
    armor: { pd: 2, dr: 2 }
    tactic: smart # The default. Also: plain, aggressive, defensive, counter-fighter, grappler.

arena:
  distance: 3 # Hexes apart at the start.
`;
