# The melee weapons of the System Reference Document 5.2. docs/d20.md has its credit and licence.
# It names no ruleset, so that a copy of the game under another name can include it too.
weapons: d20-weapons.csv
