title: "What belongs in the other hand: a shield, a second sword or a dagger?"
ruleset: skirmish
include: skirmish

fighters:
  one_sword: { label: One sword, weapon_skill: 4, wounds: 12, weapon: sword, armor: mail }
  sword_and_shield: { extends: one_sword, label: Sword and shield, shield: kite_shield }
  two_swords: { extends: one_sword, label: Two swords, off_hand: sword }
  sword_and_dagger: { extends: one_sword, label: Sword and dagger, off_hand: dagger }
