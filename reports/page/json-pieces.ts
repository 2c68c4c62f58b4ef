// The page of a large roster carries over a hundred megabytes of JSON, which is made and compressed piece by piece.

/** How many items of a list go in one piece. */
const SLICE = 200;
/** Stands for a list while the text around it is made. It is random, so that no user's text is the same. */
const MARK = `list ${Math.random()}`;

export type MapList = <From, To>(items: readonly From[], convert: (item: From) => To) => readonly To[];

export const mapNow: MapList = (items, convert) => items.map(convert);

/**
 * The JSON of what `make` returns, in pieces. `make` is given a stand-in for `map`, for its long lists. It must
 * not read those, as they are converted only now, a slice at a time.
 */
export function* jsonPieces(make: (mapLater: MapList) => unknown): Generator<string> {
  const lists: Generator<string>[] = [];
  const mapLater: MapList = (items, convert) => {
    const toJSON = (): string => {
      lists.push(listPieces(items, convert));
      return MARK;
    };
    return { toJSON } as never;
  };
  const [first, ...later] = JSON.stringify(make(mapLater)).split(JSON.stringify(MARK));
  yield first;
  for (const [at, text] of later.entries()) {
    yield* lists[at];
    yield text;
  }
}

function* listPieces<Item>(items: readonly Item[], convert: (item: Item) => unknown): Generator<string> {
  yield '[';
  for (let at = 0; at < items.length; at += SLICE)
    yield (at > 0 ? ',' : '') + JSON.stringify(items.slice(at, at + SLICE).map(convert)).slice(1, -1);
  yield ']';
}
