# The weapons, armor and shields of the base figures (B10, B11), and two techniques.
# Use them with `include: martial`.
ruleset: martial

weapons:
  # Axe/Mace
  hatchet:
    { skill: axe_mace, min_st: 7, cost: 40, weight: 2, ready: 1, attacks: [
      { damage: sw cut },
      { damage: sw cut, ranged: thrown, skill: axe_throwing, snap_shot: 11, accuracy: 1, half_range: 1.5xST, max_range: 2.5xST } ] }
  axe: { skill: axe_mace, min_st: 12, cost: 50, weight: 4, ready: 1, attacks: [{ damage: sw+2 cut }] }
  throwing_axe: # B10 gives only its throw. In the hand it is taken to strike as an axe.
    { skill: axe_mace, min_st: 11, cost: 60, weight: 4, ready: 1, attacks: [
      { damage: sw+2 cut },
      { damage: sw+2 cut, ranged: thrown, skill: axe_throwing, snap_shot: 10, accuracy: 2, half_range: ST, max_range: 1.5xST } ] }
  small_mace: { skill: axe_mace, min_st: 11, cost: 35, weight: 3, ready: 1, attacks: [{ damage: sw+2 cr }] }
  mace: { skill: axe_mace, min_st: 12, cost: 50, weight: 5, ready: 1, attacks: [{ damage: sw+3 cr }] }
  pick: { skill: axe_mace, min_st: 11, cost: 70, weight: 3, ready: 1, attacks: [{ damage: sw+1 imp, sticks: true }] }

  # Broadsword
  broadsword: { skill: broadsword, min_st: 10, cost: 500, weight: 3, attacks: [{ damage: sw+1 cut }, { damage: thr+1 cr }] }
  pointed_broadsword: { extends: broadsword, cost: 600, attacks: [{ damage: sw+1 cut }, { damage: thr+2 imp }] }
  bastard_sword:
    { skill: broadsword, min_st: 11, cost: 650, weight: 5,
      attacks: [{ damage: sw+1 cut, reach: 1-2, ready: 1 }, { damage: thr+1 cr, reach: 2 }] }
  pointed_bastard_sword:
    { extends: bastard_sword, cost: 750, attacks: [{ damage: sw+1 cut, reach: 1-2, ready: 1 }, { damage: thr+2 imp, reach: 2 }] }
  light_club: { skill: broadsword, min_st: 10, cost: 10, weight: 3, attacks: [{ damage: sw+1 cr }] }

  # Shortsword
  shortsword: { skill: shortsword, min_st: 7, cost: 400, weight: 2, attacks: [{ damage: sw cut }, { damage: thr imp }] }
  baton: { skill: shortsword, min_st: 7, cost: 20, weight: 1, attacks: [{ damage: sw cr }, { damage: thr cr }] }

  # Fencing
  smallsword: { skill: fencing, cost: 400, weight: 1, attacks: [{ damage: thr+1 imp, max_damage: 1d+1 }] }
  rapier: { skill: fencing, cost: 500, weight: 1.5, attacks: [{ damage: thr+1 imp, reach: 1-2, max_damage: 1d+1 }] }
  saber: { skill: fencing, min_st: 7, cost: 700, weight: 2, attacks: [{ damage: sw cut }, { damage: thr+1 imp, max_damage: 1d+2 }] }

  # Knife
  large_knife:
    { skill: knife, cost: 40, weight: 1, attacks: [
      { damage: sw-2 cut, reach: C-1, max_damage: 1d+2 },
      { damage: thr imp, reach: C, max_damage: 1d+2 },
      { damage: thr imp, ranged: thrown, skill: knife_throwing, half_range: ST-2, max_range: ST+5, max_damage: 1d+2 } ] }
  small_knife:
    { skill: knife, cost: 30, weight: 0.5, attacks: [
      { damage: sw-3 cut, reach: C-1, max_damage: 1d+1 },
      { damage: thr-1 imp, reach: C, max_damage: 1d+1 },
      { damage: thr-1 imp, ranged: thrown, skill: knife_throwing, snap_shot: 11, half_range: ST-5, max_range: ST, max_damage: 1d+1 } ] }
  dagger:
    { skill: knife, cost: 20, weight: 0.25, attacks: [
      { damage: thr-1 imp, reach: C, max_damage: 1d },
      { damage: thr-1 imp, ranged: thrown, skill: knife_throwing, half_range: ST-5, max_range: ST, max_damage: 1d } ] }

  # Flail
  morningstar: { skill: flail, min_st: 12, cost: 80, weight: 6, ready: 1, attacks: [{ damage: sw+3 cr }] }
  flail: { skill: flail, hands: 2, min_st: 13, cost: 100, weight: 8, ready: 1, attacks: [{ damage: sw+4 cr, reach: 1-2* }] }

  # Spear and Staff
  javelin:
    { skill: spear, cost: 30, weight: 2, attacks: [
      { damage: thr+1 imp },
      { damage: thr+1 imp, ranged: thrown, skill: spear_throwing, min_st: 7, snap_shot: 10, accuracy: 3, half_range: 1.5xST, max_range: 2.5xST } ] }
  spear:
    { skill: spear, min_st: 9, cost: 40, weight: 4, attacks: [
      { damage: thr+2 imp },
      { damage: thr+3 imp, ranged: thrown, skill: spear_throwing, snap_shot: 11, accuracy: 2, half_range: ST, max_range: 1.5xST } ] }
  two_handed_spear: { skill: spear, hands: 2, min_st: 9, cost: 40, weight: 4, attacks: [{ damage: thr+3 imp, reach: 1-2* }] }
  quarterstaff:
    { skill: staff, hands: 2, min_st: 6, cost: 10, weight: 4, attacks: [{ damage: sw+2 cr, reach: 1-2 }, { damage: thr+2 cr, reach: 1-2 }] }

  # Polearm: readied after an attack, but not after a parry
  glaive:
    { skill: polearm, hands: 2, min_st: 11, cost: 100, weight: 8,
      attacks: [{ damage: sw+3 cut, reach: 2-3*, ready: 2 }, { damage: thr+3 imp, reach: 1-3*, ready: 1 }] }
  poleaxe:
    { skill: polearm, hands: 2, min_st: 12, cost: 120, weight: 10,
      attacks: [{ damage: sw+4 cut, reach: 2-3*, ready: 2 }, { damage: sw+4 cr, reach: 2-3*, ready: 2 }] }
  halberd:
    { skill: polearm, hands: 2, min_st: 13, cost: 150, weight: 12, attacks: [
      { damage: sw+5 cut, reach: 2-3*, ready: 2 },
      { damage: sw+4 imp, reach: 2-3*, ready: 2 },
      { damage: thr+3 imp, reach: 1-3*, ready: 1 } ] }

  # Two-Handed Axe/Mace
  great_axe: { skill: two_handed_axe_mace, hands: 2, min_st: 13, cost: 100, weight: 8, ready: 1, attacks: [{ damage: sw+3 cut, reach: 1-2* }] }
  warhammer:
    { skill: two_handed_axe_mace, hands: 2, min_st: 13, cost: 100, weight: 7, ready: 1, attacks: [{ damage: sw+3 imp, reach: 1-2*, sticks: true }] }
  maul: { skill: two_handed_axe_mace, hands: 2, min_st: 14, cost: 80, weight: 12, ready: 1, attacks: [{ damage: sw+4 cr, reach: 1-2* }] }

  # Two-Handed Sword and Katana
  two_handed_bastard_sword:
    { skill: two_handed_sword, hands: 2, min_st: 10, cost: 650, weight: 5,
      attacks: [{ damage: sw+2 cut, reach: 1-2 }, { damage: thr+2 cr, reach: 2 }] }
  pointed_two_handed_bastard_sword:
    { extends: two_handed_bastard_sword, cost: 750, attacks: [{ damage: sw+2 cut, reach: 1-2 }, { damage: thr+3 imp, reach: 2 }] }
  greatsword:
    { skill: two_handed_sword, hands: 2, min_st: 12, cost: 800, weight: 7,
      attacks: [{ damage: sw+3 cut, reach: 1-2 }, { damage: thr+2 cr, reach: 2 }] }
  pointed_greatsword: { extends: greatsword, cost: 900, attacks: [{ damage: sw+3 cut, reach: 1-2 }, { damage: thr+3 imp, reach: 2 }] }
  # The base figures give it no reach, so it has 1.
  katana: { skill: katana, hands: 2, min_st: 11, cost: 650, weight: 5, attacks: [{ damage: sw+2 cut }, { damage: thr+2 imp }] }

  # Missile weapons: `ready` is the turns to reload
  short_bow:
    { skill: bow, hands: 2, min_st: 7, cost: 50, weight: 2, ready: 2,
      attacks: [{ damage: thr imp, ranged: missile, snap_shot: 12, accuracy: 1, half_range: 10xST, max_range: 15xST, max_damage: 1d+3 }] }
  regular_bow:
    { skill: bow, hands: 2, min_st: 10, cost: 100, weight: 2, ready: 2,
      attacks: [{ damage: thr+1 imp, ranged: missile, snap_shot: 13, accuracy: 2, half_range: 15xST, max_range: 20xST, max_damage: 1d+4 }] }
  longbow:
    { skill: bow, hands: 2, min_st: 11, cost: 200, weight: 3, ready: 2,
      attacks: [{ damage: thr+2 imp, ranged: missile, snap_shot: 15, accuracy: 3, half_range: 15xST, max_range: 20xST, max_damage: 1d+4 }] }
  composite_bow:
    { skill: bow, hands: 2, min_st: 10, cost: 900, weight: 4, ready: 2,
      attacks: [{ damage: thr+3 imp, ranged: missile, snap_shot: 14, accuracy: 3, half_range: 20xST, max_range: 25xST, max_damage: 1d+4 }] }
  crossbow:
    { skill: crossbow, hands: 2, min_st: 7, cost: 150, weight: 6, ready: 4,
      attacks: [{ damage: thr+4 imp, ranged: missile, snap_shot: 12, accuracy: 4, half_range: 20xST, max_range: 25xST, max_damage: 3d }] }
  sling:
    { skill: sling, cost: 10, weight: 0.5, ready: 2,
      attacks: [{ damage: sw cr, ranged: missile, snap_shot: 12, half_range: 6xST, max_range: 10xST }] }
  staff_sling:
    { skill: sling, hands: 2, cost: 20, weight: 2, ready: 2,
      attacks: [{ damage: sw+1 cr, ranged: missile, snap_shot: 14, accuracy: 1, half_range: 10xST, max_range: 15xST }] }
  rock: { skill: throwing, cost: 0, weight: 1, attacks: [{ damage: thr-1 cr, ranged: thrown, half_range: 2xST, max_range: 3.5xST }] }

armors:
  # Full suits
  summer_clothes: { pd: 0, dr: 0, cost: 20, weight: 2 }
  winter_clothes: { pd: 0, dr: 1, cost: 60, weight: 5 }
  padded_cloth: { pd: 1, dr: 1, cost: 180, weight: 14 }
  light_leather: { pd: 1, dr: 1, cost: 210, weight: 10 }
  heavy_leather: { pd: 2, dr: 2, cost: 350, weight: 20 }
  chainmail: { pd: 3, dr: 4, against: { imp: { pd: 1, dr: 2 } }, cost: 550, weight: 45 }
  scale: { pd: 3, dr: 4, cost: 750, weight: 50 }
  half_plate: { pd: 4, dr: 5, great_helm: true, cost: 2000, weight: 70 }
  plate: { pd: 4, dr: 6, great_helm: true, cost: 4000, weight: 90 }
  heavy_plate: { pd: 4, dr: 7, great_helm: true, cost: 6000, weight: 110 }

  # Torso only
  cloth_torso: { pd: 1, dr: 1, covers: [torso], cost: 30, weight: 6 }
  leather_torso: { pd: 2, dr: 2, covers: [torso], cost: 100, weight: 10 }
  chain_torso: { pd: 3, dr: 4, covers: [torso], cost: 230, weight: 25 }
  scale_torso: { pd: 3, dr: 4, covers: [torso], cost: 420, weight: 35 }
  breastplate: { pd: 4, dr: 5, covers: [torso], cost: 500, weight: 18 }
  corselet: { pd: 4, dr: 6, covers: [torso], cost: 1300, weight: 35 }
  heavy_corselet: { pd: 4, dr: 7, covers: [torso], cost: 2300, weight: 45 }

  # For a fighter's helmet, gloves and boots
  leather_helm: { pd: 2, dr: 2, covers: [head], cost: 20, weight: 0 }
  coif: { pd: 3, dr: 4, covers: [head], cost: 55, weight: 4 }
  pot_helm: { pd: 3, dr: 4, covers: [brain], cost: 100, weight: 5 }
  great_helm: { pd: 4, dr: 7, covers: [head], great_helm: true, cost: 340, weight: 10 }
  gauntlets: { pd: 3, dr: 4, covers: [hands], punch_bonus: 2, cost: 100, weight: 2 }
  boots: { pd: 2, dr: 2, covers: [feet], kick_bonus: 1, cost: 80, weight: 3 }

shields:
  buckler: { pd: 1, skill: buckler, cost: 25, weight: 2 }
  small_shield: { pd: 2, cost: 40, weight: 8 }
  medium_shield: { pd: 3, cost: 60, weight: 15 }
  large_shield: { pd: 4, large: true, cost: 90, weight: 25 }

# Examples of our own, not from the base figures. A fighter has one by listing it under `techniques`.
techniques:
  jump_kick: { taught: true, with: leg, skills: [karate], modifier: -4, damage: thr+2 cr, defense: -1, jumping: true, moves: 3 }
  power_blow: { taught: true, with: weapon, focus: 2, st_bonus: 6 }
