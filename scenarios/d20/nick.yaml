# Nick gives no more attacks than any light weapon does. It frees the bonus action, here for a potion.
title: What is Nick worth?
include: hero.yaml
weapons:
  plain scimitar: { damage: 1d6, properties: [finesse, light] }
fighters:
  nick: { extends: fighter, weapon: shortsword, off_hand: scimitar, two_weapon_fighting: true, potions: 2 }
  no nick: { extends: nick, off_hand: plain scimitar }
matchups:
  - [nick, no nick]
