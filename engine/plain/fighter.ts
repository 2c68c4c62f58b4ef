import { NAN_FIX } from '../duel/health.ts';
import type { Named, Side } from '../duel/types.ts';
import { hashText } from '../hash.ts';
import { GameFault } from '../runner/fault.ts';
import type { HealthReads } from '../solver/model.ts';
import { quote } from '../typed-text.ts';
import type { PlainFighter, PlainValue } from './types.ts';

/** The object that `turn` is handed. Its `sheet`, its `name` and its owner are not enumerable. */
export type StateObject = Record<string, PlainValue> & { hp: number; readonly [OWNER]: Fighter };

export const OWNER: unique symbol = Symbol('fighter');
const MOST = 2 ** 28;
const LIST_FIX =
  'Give each item a key of its own, or keep a list as one text, such as cards.join(" "). See "Cards" in docs/writing-a-ruleset.md.';

/** The solver stores each state value as an integer code, whose low two bits give its type. */
enum Tag {
  Number = 0,
  Flag = 1,
  Word = 2,
}

/** A word's code is its hash, so that it is the same in every thread. */
const wordsByCode = new Map<number, string>();
const codesByWord = new Map<string, number>();

function codeOf(word: string): number {
  let code = codesByWord.get(word);
  if (code === undefined) {
    for (code = (hashText(word) << 2) | Tag.Word; wordsByCode.has(code); ) code = (code + 4) | 0;
    wordsByCode.set(code, word);
    codesByWord.set(word, code);
  }
  return code;
}

export function frozen<Value>(value: Value): Value {
  if (typeof value !== 'object' || value === null) return value;
  const copy = Array.isArray(value)
    ? value.map(frozen)
    : Object.fromEntries(Object.entries(value).map(([key, one]) => [key, frozen(one)]));
  return Object.freeze(copy) as Value;
}

/** A fighter in a duel of a plain game. */
export class Fighter {
  readonly id: number;
  readonly side: Side;
  /** Its name in a replay, with a number or its side added if another fighter has the same name. */
  readonly label: string;
  readonly sheet: Named<PlainFighter>;
  readonly state: StateObject;
  readonly initial: Readonly<Record<string, PlainValue>> & { readonly hp: number };
  /** The keys of its state that the solver saves as part of the situation. */
  readonly keys: readonly string[];
  /**
   * It is the only fighter on its side. Its `hp` is then the side's health, which the solver keeps apart from
   * the situation.
   */
  readonly isAlone: boolean;
  /** Its foe in the current step. */
  other: Fighter = this;
  /**
   * Used while the solver explores, when `state.hp` is a getter: the real `hp`, and its value when the step
   * began.
   */
  private hiddenHp = 0;
  private startHp = 0;
  private readonly reads: HealthReads | undefined;

  constructor(
    place: Pick<Fighter, 'id' | 'side' | 'label' | 'isAlone'>,
    sheet: Named<PlainFighter>,
    stateOf: (sheet: Named<PlainFighter>) => unknown,
    reads?: HealthReads,
  ) {
    this.id = place.id;
    this.side = place.side;
    this.label = place.label;
    this.isAlone = place.isAlone;
    this.sheet = frozen(sheet);
    this.initial = this.checked(stateOf(this.sheet));
    this.keys = Object.keys(this.initial).filter((key) => key !== 'hp' || !this.isAlone);
    this.reads = this.isAlone ? reads : undefined;
    const state = Object.fromEntries(
      Object.entries(this.initial).filter(([key]) => key !== 'hp' || !this.reads),
    );
    if (this.reads)
      Object.defineProperty(state, 'hp', {
        enumerable: true,
        get: () => this.readHp(),
        set: (hp) => this.assignHp(hp),
      });
    Object.defineProperty(state, 'sheet', { value: this.reads ? this.watchedSheet(this.reads) : this.sheet });
    Object.defineProperty(state, 'name', { value: this.label });
    Object.defineProperty(state, OWNER, { value: this });
    // Assigning to a misspelt key then throws. Otherwise it would add state that is never reset.
    this.state = Object.preventExtensions(state) as StateObject;
  }

  /** Reads `hp` for the engine, without telling the solver that the step depends on it. */
  get hp(): number {
    return this.reads === undefined ? this.state.hp : this.hiddenHp;
  }

  set hp(hp: number) {
    if (this.reads === undefined) this.state.hp = hp;
    else this.hiddenHp = hp;
  }

  reset(): void {
    Object.assign(this.state, this.initial);
  }

  heal(amount: number): void {
    const { hp, reads, startHp } = this;
    const room = this.initial.hp - hp;
    reads?.full(this.side);
    if (amount <= room) reads?.within(this.side, 1, startHp + room - amount);
    else if (room <= 0) reads?.within(this.side, startHp + room, Number.POSITIVE_INFINITY);
    else reads?.within(this.side, startHp, startHp);
    this.hp = hp + Math.max(0, Math.min(room, amount));
  }

  /**
   * Writes its state into the situation. All fighters that are out are saved alike, which keeps the situations
   * few.
   */
  save(situation: Int32Array, from: number): void {
    const isOut = !this.isAlone && this.hp <= 0;
    for (let at = 0; at < this.keys.length; at++)
      situation[from + at] = isOut ? 0 : this.encode(this.keys[at], this.state[this.keys[at]]);
  }

  load(situation: Int32Array, from: number, points: number): void {
    for (let at = 0; at < this.keys.length; at++) {
      const code = situation[from + at];
      const tag = code & 3;
      this.state[this.keys[at]] =
        tag === Tag.Number
          ? code >> 2
          : tag === Tag.Flag
            ? code > Tag.Flag
            : (wordsByCode.get(code) as string);
    }
    if (this.isAlone) this.hp = this.startHp = points;
  }

  /** Throws if a value of its state is not a whole number, a boolean or a word. */
  checkState(): void {
    for (const key of this.keys) this.encode(key, this.state[key]);
  }

  checkedHp(): number {
    const { hp } = this;
    if (!Number.isInteger(hp)) throw this.fault('hp', hp, 'a whole number');
    return hp;
  }

  private readHp(): number {
    this.reads?.within(this.side, this.startHp, this.startHp);
    return this.hiddenHp;
  }

  private assignHp(hp: number): void {
    this.readHp();
    this.hiddenHp = hp;
  }

  private watchedSheet(reads: HealthReads): object {
    const get = (): unknown => {
      reads.full(this.side);
      return this.sheet.hp;
    };
    return 'hp' in this.sheet
      ? Object.freeze(Object.defineProperty({ ...this.sheet }, 'hp', { get }))
      : this.sheet;
  }

  private encode(key: string, value: unknown): number {
    if (typeof value === 'boolean') return value ? 4 | Tag.Flag : Tag.Flag;
    if (typeof value === 'string') return codeOf(value);
    if (Number.isInteger(value) && Math.abs(value as number) < MOST) return (value as number) << 2;
    throw this.fault(key, value, 'a whole number under 268 million, a boolean or a word');
  }

  private fault(key: string, value: unknown, wanted: string): Error {
    const found = typeof value === 'number' || value === undefined ? String(value) : quote(value);
    const isMissing = value === undefined || (typeof value === 'number' && !Number.isFinite(value));
    const fix = isMissing ? NAN_FIX : typeof value === 'object' && value !== null ? LIST_FIX : '';
    return new GameFault(`${this.label}'s ${key} is ${found}, and must be ${wanted}`, fix);
  }

  private checked(state: unknown): Fighter['initial'] {
    if (typeof state !== 'object' || state === null || Array.isArray(state))
      throw new Error('state must return an object, such as ({ hp }) => ({ hp }).');
    const { hp } = state as { hp?: number };
    if (!Number.isInteger(hp) || (hp as number) < 1)
      throw this.fault('starting hp', hp, 'a whole number above 0');
    for (const key of ['sheet', 'name'])
      if (key in state) throw new Error(`A state cannot have the key "${key}", which Pommel adds.`);
    for (const [key, value] of Object.entries(state)) this.encode(key, value);
    return { ...state } as Fighter['initial'];
  }
}
