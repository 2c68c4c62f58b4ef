/** What has been worked out from each key. It forgets everything when it is full. */
export class Cache<Key, Value extends object> {
  private readonly known = new Map<Key, Value>();
  private readonly most: number;

  constructor(most: number) {
    this.most = most;
  }

  get(key: Key): Value | undefined {
    return this.known.get(key);
  }

  keep(key: Key, value: Value): Value {
    if (this.known.size >= this.most) this.known.clear();
    this.known.set(key, value);
    return value;
  }
}
