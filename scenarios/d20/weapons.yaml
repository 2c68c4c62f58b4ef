title: Which martial weapon is best in a duel?
include: hero.yaml
fighters:
  fighter: { extends: fighter, shield: true } # whoever has a hand free
roster:
  wielder: fighter
  weapons: [battleaxe, longsword, rapier, glaive, greataxe, greatsword, maul, shortsword]
  fighters:
    shortsword: { label: shortsword and scimitar, off_hand: scimitar }
