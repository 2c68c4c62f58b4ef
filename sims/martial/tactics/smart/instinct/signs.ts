/** What a `Network` is shown: the inputs that are not 0, each with its value. */
export class Signs {
  size = 0;
  readonly ids: Uint8Array;
  readonly values: Float32Array;

  constructor(room: number) {
    this.ids = new Uint8Array(room);
    this.values = new Float32Array(room);
  }

  mark(id: number): void {
    this.ids[this.size] = id;
    this.values[this.size++] = 1;
  }

  markIf(id: number, holds: unknown): void {
    if (holds) this.mark(id);
  }

  /** The value is held to what training has seen, so that an outlandish fighter is taken for an extreme one. */
  add(id: number, value: number): void {
    if (value === 0) return;
    this.ids[this.size] = id;
    this.values[this.size++] = Math.max(-2, Math.min(2, value));
  }

  copy(): Signs {
    const copy = new Signs(this.size);
    copy.size = this.size;
    copy.ids.set(this.ids.subarray(0, this.size));
    copy.values.set(this.values.subarray(0, this.size));
    return copy;
  }
}
