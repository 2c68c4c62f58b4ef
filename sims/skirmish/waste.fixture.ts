// Finds jams and wasted points in a replay, from its words and pictures alone. It shares no code with the rules.

/** The pictures are rounded to a thousandth of a yard. */
const BLUR = 0.005;
const SLIVER = 0.25 - BLUR;
/** The room that a way must have to spare, so that none is found that is only just too narrow. */
const SPARE = 0.15;
const CELL = 0.25;
/** A fighter may queue rather than go further than this. */
const LONGEST_WAY = 24;

const SHIFTS = ['step', 'push', 'bash'];
const DAMAGE = ['strike', 'sweep', 'prod'];
const ACTIONS = ['attack', 'move', 'edge', 'stand', 'pick_up', 'wait'];

const apart = (one, other) => Math.hypot(one.x - other.x, one.y - other.y);
const figure = ({ view }, who) => view.figures.find(({ name }) => name === who);
const standing = ({ figures }, ...but) => figures.filter((one) => one.health > 0 && !but.includes(one));

function inTerrain({ x, y }, { obstacles }, spare) {
  const margin = 0.5 + spare;
  return obstacles.some(
    (box) =>
      x > box.x - margin &&
      x < box.x + box.width + margin &&
      y > box.y - margin &&
      y < box.y + box.height + margin,
  );
}

/** The points at each tenth of a yard of a line. */
function along(from, to) {
  const count = Math.ceil(10 * apart(from, to));
  return Array.from({ length: count }, (_, at) => ({
    x: from.x + ((to.x - from.x) * (at + 1)) / count,
    y: from.y + ((to.y - from.y) * (at + 1)) / count,
  }));
}

const hasLane = (from, to, view, spare) => !along(from, to).some((point) => inTerrain(point, view, spare));

/** Whether a fighter is not engaged, though it could walk round terrain and bases until it was. It fills a grid. */
export function hasWayIn(view, me, reachOf) {
  const others = standing(view, me);
  const enemies = others.filter(({ side }) => side !== me.side);
  const isEngagedAt = (spot, spare) =>
    enemies.some((enemy) => {
      const reach = Math.max(reachOf(me), reachOf(enemy));
      const gap = apart(spot, enemy) - 1;
      return gap <= BLUR || (gap <= reach - spare && hasLane(spot, enemy, view, spare));
    });
  if (isEngagedAt(me, -BLUR)) return false;
  const seen = new Set(['0,0']);
  const queue = [[0, 0, 0]];
  for (const [column, row, yards] of queue) {
    const spot = { x: me.x + column * CELL, y: me.y + row * CELL };
    // It may be touching something as it sets out.
    const spare = Math.min(SPARE, yards / 4 - BLUR);
    if (yards > LONGEST_WAY || inTerrain(spot, view, spare)) continue;
    if (others.some((other) => other.side === me.side && apart(spot, other) < 1 + spare)) continue;
    if (isEngagedAt(spot, SPARE)) return true;
    for (const next of [
      [column + 1, row],
      [column - 1, row],
      [column, row + 1],
      [column, row - 1],
    ]) {
      if (!seen.has(String(next))) queue.push([...next, yards + CELL]);
      seen.add(String(next));
    }
  }
  return false;
}

/** Whether there is a free spot a yard nearer to a foe, close to the straight line, with no enemy or terrain on the way. */
function hasRoomToStep(view, me, foe) {
  const others = standing(view, me, foe);
  const enemies = others.filter(({ side }) => side !== me.side);
  const [bearing, radius] = [Math.atan2(me.y - foe.y, me.x - foe.x), Math.max(1, apart(me, foe) - 1)];
  const isClearOf = (bases, point) => bases.every((base) => apart(point, base) >= 1 + SPARE);
  return Array.from({ length: 33 }, (_, at) => bearing + (at - 16) / 20 / radius).some((angle) => {
    const spot = { x: foe.x + radius * Math.cos(angle), y: foe.y + radius * Math.sin(angle) };
    return (
      isClearOf(others, spot) &&
      along(me, spot).every((point) => isClearOf(enemies, point)) &&
      hasLane(me, spot, view, SPARE) &&
      hasLane(spot, foe, view, SPARE)
    );
  });
}

/** What is wrong with a purchase, if anything. `later` is the purchases after it. */
function faultOf({ event, before, later, winner, loser }, specOf, rules) {
  const { kind, text } = event;
  const [was, is] = [before, event].map((one) => [figure(one, winner), figure(one, loser)]);
  const damage = later.filter((one) => DAMAGE.includes(one.kind));
  if (SHIFTS.includes(kind) && !text.includes('prone')) {
    const [near, far] = [was, is].map(([one, other]) => apart(one, other)).sort((x, y) => x - y);
    const changesYards = Math.ceil(near - BLUR) !== Math.ceil(far + BLUR);
    if (far - near < SLIVER && !changesYards) return 'a point for a sliver of movement';
    const isUndone =
      later[0]?.kind === 'step' && text.includes('toward') !== later[0].text.includes('toward');
    if (isUndone && (kind === 'step' || (later[0].text.includes('toward') && later.length === 1)))
      return 'a move that the next Step undoes';
  }
  if (kind === 'parry') {
    const bearing = (Math.atan2(is[0].y - is[1].y, is[0].x - is[1].x) * 180) / Math.PI;
    const offFront = Math.abs(((bearing - is[1].facing + 540) % 360) - 180);
    if (offFront < rules.sight_arc / 2 + 2) return 'a Parry that stays in sight';
  }
  if (rules.boons_last) return undefined;
  if (kind === 'shred' && !damage.some((one) => one.text.endsWith(/of (its .*)/.exec(text)![1])))
    return 'a Shred that lapses';
  if (kind === 'armor_gap' && !(damage[0] && specOf(/hits (.*) with/.exec(damage[0].text)![1]).armor?.save))
    return 'an Armor Gap that skips no save';
  const isHarmless =
    kind === 'prod' &&
    /^1d\d+$/.test(specOf(winner)[text.endsWith('second weapon.') ? 'off_hand' : 'weapon'].damage);
  return isHarmless && before.kind !== 'shred' ? 'a Prod that can deal nothing' : undefined;
}

/** `events` run from an attack to its last purchase. */
function* wasteInExchange(events, specOf, rules) {
  const win = events.find(({ kind }) => kind === 'win');
  if (!win) return;
  const [, attacker, target] = /^(.*) attacks (the terrain|.*?(?= from| base))/.exec(events[0].text)!;
  const [, winner, points] = /^(.*) wins (\d+)/.exec(win.text)!;
  const loser = winner === attacker ? target : attacker;
  const bought = events.filter(({ text }) => text.includes(' buys '));
  const left = bought.reduce((rest, { text }) => rest - Number(/for (\d+)/.exec(text)![1]), Number(points));
  const { tactic, weapon } = specOf(winner);
  if (loser === 'the terrain') {
    if (bought.length === 0 && left > weapon.reach) yield ['an attack on terrain that buys nothing', win];
    return;
  }
  for (const [at, event] of bought.entries()) {
    const before = events[events.indexOf(event) - 1];
    const fault = faultOf({ event, before, later: bought.slice(at + 1), winner, loser }, specOf, rules);
    if (fault) yield [fault, event];
  }
  const last = events.at(-1);
  const [me, foe] = [figure(last, winner), figure(last, loser)];
  const isShort = foe.health > 0 && me.status.length === 0 && apart(me, foe) - 1 > weapon.reach + BLUR;
  if (tactic.name === 'plain' && left > 0 && isShort && hasRoomToStep(last.view, me, foe))
    yield ['a Step that a friend blocks', win];
}

/** Each action or point that a duel spends on nothing, as its kind and the event that shows it. */
export function* wasteIn(events, specOf, rules) {
  const isAction = ({ kind, rule }) => ACTIONS.includes(kind) && rule !== 'S15';
  for (const [at, event] of events.entries()) {
    if (event.kind === 'attack') {
      const end = events.findIndex((one, later) => later > at && isAction(one));
      yield* wasteInExchange(events.slice(at, end < 0 ? undefined : end), specOf, rules);
    } else if (event.kind === 'move' && isAction(event)) {
      const [, mover, yards] = /^(.*) moves (\S+)/.exec(event.text)!;
      const moved =
        at === 0 ? Number(yards) + 0.05 : apart(figure(events[at - 1], mover), figure(event, mover));
      if (moved < SLIVER) yield ['an action for a sliver of movement', event];
    }
  }
}
