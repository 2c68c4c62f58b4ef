# Each copy of the fighter has a 1d8 weapon, so the mastery is all that differs.
# Cleave needs a second foe and Nick a second weapon: see crowd.yaml and nick.yaml. Push and Slow need distance.
title: Which mastery is best in a duel?
include: hero.yaml
roster: { wielder: fighter, weapons: [no mastery, graze, sap, topple, vex] }
