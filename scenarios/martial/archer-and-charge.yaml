# Try: pommel sweep scenarios/martial/archer-and-charge.yaml --vary arena.distance=5,10,20,40
title: How much ground does an archer need against a charge?
ruleset: martial
include: martial
duels: 200000
arena: { distance: 20 }

fighters:
  archer:
    st: 12
    dx: 13
    ht: 11
    skills: { bow: 16, shortsword: 13 }
    weapon: longbow
    sidearm: shortsword
    armor: light_leather
  raider:
    st: 12
    dx: 12
    ht: 12
    skills: { broadsword: 14, shield: 13 }
    weapon: broadsword
    shield: small_shield
    armor: light_leather
