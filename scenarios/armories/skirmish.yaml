# The armory of `include: skirmish`. The numbers and prices are Pommel's own, made up to cover every combat rule.
ruleset: skirmish

weapons:
  dagger: { label: Dagger, reach: 0, damage: 1d4, rules: [armor_gap], cost: 4 }
  parrying_dagger: { label: Parrying dagger, reach: 0, damage: 1d3, rules: [parry, disarm], cost: 5 }
  sword: { label: Sword, reach: 1, damage: 1d6+1, rules: [parry], cost: 8 }
  rapier: { label: Rapier, reach: 1, damage: 1d6, rules: [parry, armor_gap], cost: 9 }
  sabre: { label: Sabre, reach: 1, damage: 1d6, rules: [parry, shred], cost: 9 }
  axe: { label: Axe, reach: 1, damage: 1d8, rules: [cleave, shred], cost: 8 }
  mace: { label: Mace, reach: 1, damage: 1d6+1, rules: [bash, armor_gap], cost: 7 }
  warhammer: { label: Warhammer, reach: 1, damage: 1d10, rules: [cripple, armor_gap], cost: 10 }
  flail: { label: Flail, reach: 2, damage: 2d6, rules: [disarm, shred], cost: 10 }
  spear: { label: Spear, reach: 2, damage: 2d6, rules: [prod, armor_gap], cost: 8 }
  quarterstaff: { label: Quarterstaff, reach: 2, damage: 2d4, rules: [parry, bash, cripple], hands: 2, cost: 5 }
  halberd: { label: Halberd, reach: 2, damage: 2d6+1, rules: [cleave, cripple, sweep], hands: 2, cost: 12 }
  greatsword: { label: Greatsword, reach: 2, damage: 2d8, rules: [sweep, parry], hands: 2, cost: 14 }
  pike: { label: Pike, reach: 3, damage: 3d6, rules: [prod, armor_gap], hands: 2, cost: 11 }

armors:
  gambeson: { label: Gambeson, points: 3, cost: 3 }
  leather: { label: Leather, save: 6+, points: 2, cost: 5 }
  mail: { label: Mail, save: 5+, points: 3, cost: 12 }
  plate: { label: Plate, save: 4+, points: 5, cost: 25 }

shields:
  buckler: { label: Buckler, save: 6+, cost: 3 }
  kite_shield: { label: Kite shield, save: 5+, cost: 7 }
