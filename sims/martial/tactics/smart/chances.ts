const WHOLE = 1 << 29;

/** Values by `Scene`, in one block of memory. A `Map` would box each, and looking them up is most of a decision. */
export class Chances {
  private size = 0;
  private shift = 27;
  /** Each scene, and then its value in units of `1 / WHOLE`. No scene is 0, since it has a depth or is out of turn. */
  private cells = new Int32Array(2 << (32 - this.shift));

  /** Below 0 if it is not known. */
  get(scene: number): number {
    const at = this.slotOf(scene);
    return this.cells[at] === 0 ? -1 : this.cells[at + 1] / WHOLE;
  }

  /** Gives the value as it will be found again. */
  set(scene: number, value: number): number {
    if (4 * ++this.size > this.cells.length) this.grow();
    const units = (Math.max(0, Math.min(1, value)) * WHOLE) | 0;
    this.put(scene, units);
    return units / WHOLE;
  }

  private slotOf(scene: number): number {
    const { cells } = this;
    let at = (Math.imul(scene, 0x61c88647) >>> this.shift) << 1;
    while (cells[at] !== scene && cells[at] !== 0) at = (at + 2) & (cells.length - 1);
    return at;
  }

  private put(scene: number, units: number): void {
    const at = this.slotOf(scene);
    this.cells[at] = scene;
    this.cells[at + 1] = units;
  }

  private grow(): void {
    const old = this.cells;
    this.shift -= 2;
    this.cells = new Int32Array(4 * old.length);
    for (let at = 0; at < old.length; at += 2) if (old[at] !== 0) this.put(old[at], old[at + 1]);
  }
}
