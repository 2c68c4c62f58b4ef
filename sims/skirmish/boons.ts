/** An Armor Gap (S11) and Shreds (S16) that wait for their set of damage. */
export class Boons {
  armorGap = false;
  /** By a weapon's `slot`. */
  readonly shreds = [0, 0];

  get isEmpty(): boolean {
    return !this.armorGap && (this.shreds[0] | this.shreds[1]) === 0;
  }

  clear(): void {
    this.armorGap = false;
    this.shreds[0] = this.shreds[1] = 0;
  }

  /** A set of damage uses up the Armor Gap and its own weapon's Shreds, even if it is saved. */
  useUp(slot: number): void {
    this.armorGap = false;
    this.shreds[slot] = 0;
  }
}
