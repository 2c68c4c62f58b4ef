import type { Duel, Side } from '../duel/types.ts';
import { Hasher, hashText } from '../hash.ts';
import type { Chooser, Decider } from '../tactics/decider.ts';
import type { Menu } from '../tactics/menu.ts';
import { HEALTHS, MOST_TILES, type Reader, readerOf, type Tiling } from './tiling.ts';

/** Weights are indexed by the hash of a tile and a choice. Collisions do little harm. */
export const WEIGHTS = 1 << 19;

/** What has been learned for a matchup. A choice's score is the sum of its weights in the tiles that the state lies in. */
export class Policy {
  readonly weights = new Float32Array(WEIGHTS);
  /** By side: what the weights are multiplied by, before they are added to `smart`'s preferences. */
  readonly shrinkage = [1, 1];
  /** By the name of a fighter's decision. A decision that never came up in training has no tiling. */
  readonly tilings = new Map<string, Tiling>();
}

/** What the policy caches about a menu. */
export interface MenuCache {
  readonly side: Side;
  /** One more tile, which identifies the menu. */
  readonly tile: number;
  /** By item. */
  readonly ids: Int32Array;
  readonly priors: Float32Array;
}

/** A decider's facts, as functions that return numbers. */
export interface FactReaders<State = never> {
  readonly name: string;
  readonly side: Side;
  readonly readers: readonly Reader<State>[];
  readonly isNumber: readonly boolean[];
  readonly values: Float64Array;
  tiling: Tiling | undefined;
}

export const weightIndex = (tile: number, id: number): number =>
  (Math.imul(tile ^ id, 0x2c1b3c6d) >>> 13) & (WEIGHTS - 1);

/** Plays a learned policy: always the choice with the highest score. */
export class PolicyPlayer implements Chooser {
  /** Set once the duel is built. */
  duel!: Duel;
  protected readonly policy: Policy;
  protected readonly tiles = new Int32Array(MOST_TILES);
  protected readonly views = new Map<object, FactReaders>();
  private readonly hasher = new Hasher();

  constructor(policy: Policy) {
    this.policy = policy;
  }

  choose<State, Choice>(decider: Decider<State, Choice>, menu: Menu<State, Choice>, state: State): number {
    const notes = this.notesOn(decider, menu, state);
    const count = this.cover(this.look(decider, state), notes);
    let [best, highest] = [0, Number.NEGATIVE_INFINITY];
    for (let item = 0; item < notes.ids.length; item++) {
      const score = this.score(notes, item, count);
      if (score <= highest) continue;
      best = item;
      highest = score;
    }
    return best;
  }

  /** The score of each choice on offer. */
  scoresOf<State, Choice>(
    decider: Decider<State, Choice>,
    menu: Menu<State, Choice>,
    state: State,
  ): number[] {
    const notes = this.notesOn(decider, menu, state);
    const count = this.cover(this.look(decider, state), notes);
    return Array.from(notes.ids, (_, item) => this.score(notes, item, count));
  }

  protected score({ side, ids, priors }: MenuCache, item: number, count: number): number {
    const { tiles } = this;
    const { weights, shrinkage } = this.policy;
    let sum = 0;
    for (let at = 0; at < count; at++) sum += weights[weightIndex(tiles[at], ids[item])];
    return priors[item] + shrinkage[side] * sum;
  }

  /** Reads the facts into the viewpoint's `values`. */
  protected look<State, Choice>(decider: Decider<State, Choice>, state: State): FactReaders<State> {
    const view = (this.views.get(decider) as FactReaders<State> | undefined) ?? this.viewOf(decider);
    const { readers, values, side } = view;
    values[0] = this.duel.health(side);
    values[1] = this.duel.health((1 - side) as Side);
    for (let at = 0; at < readers.length; at++) values[HEALTHS + at] = readers[at](state);
    return view;
  }

  /** Fills `tiles`, and gives their count. */
  protected cover({ tiling, values }: Pick<FactReaders, 'tiling' | 'values'>, { tile }: MenuCache): number {
    const count = tiling === undefined ? 0 : tiling.cover(values, this.tiles);
    this.tiles[count] = tile;
    return count + 1;
  }

  protected notesOn<State, Choice>(
    decider: Decider<State, Choice>,
    menu: Menu<State, Choice>,
    state: State,
  ): MenuCache {
    if (menu.notes === undefined) {
      const { decision } = decider;
      const { a, b, c, d, e, f } = menu;
      const preferences = decision.builtins?.smart?.preferences?.(state, decider.offerOf(menu));
      const tile = [a, b, c, d, e, f].reduce(
        (hasher, word) => hasher.add(word),
        this.hasher.add(hashText(nameOf(decider))),
      );
      menu.notes = {
        side: decider.seat.side,
        tile: tile.take() | 0,
        ids: Int32Array.from(menu.items.slice(0, menu.offered), ({ choice }) => decider.idOf(choice)),
        priors: preferences ? Float32Array.from(preferences) : new Float32Array(menu.offered),
      } satisfies MenuCache;
    } else if (decider.decision.builtins?.smart?.live) {
      const preferences = decider.decision.builtins.smart.preferences?.(state, decider.offerOf(menu));
      if (preferences) (menu.notes as MenuCache).priors.set(preferences);
    }
    return menu.notes as MenuCache;
  }

  private viewOf<State, Choice>(decider: Decider<State, Choice>): FactReaders<State> {
    const { facts, learnedFrom = Object.keys(facts) } = decider.decision;
    const name = nameOf(decider);
    const view = {
      name,
      side: decider.seat.side,
      readers: learnedFrom.map((fact) => readerOf(facts[fact])),
      isNumber: [true, true, ...learnedFrom.map((fact) => 'number' in facts[fact])],
      values: new Float64Array(HEALTHS + learnedFrom.length),
      tiling: this.policy.tilings.get(name),
    };
    this.views.set(decider, view as FactReaders);
    return view;
  }
}

/** Copies of a fighter on one side learn together. */
function nameOf({
  seat,
  decision,
}: Pick<Decider<unknown, unknown>, 'seat'> & { decision: { list: string } }): string {
  return `${seat.side} ${seat.name} ${decision.list}`;
}
