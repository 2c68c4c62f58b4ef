import { flag, listOf, Outcome, whole, word, z } from '../ruleset.ts';
import { inlineBackend } from '../runner/chunk.ts';
import { Runner } from '../runner/runner.ts';
import { draftOf } from '../testing/scenarios.ts';

const STANCES = ['rock', 'paper', 'scissors'];
/** What each trick adds, in thousandths. `bow` is never chosen, and `glare` and `dither` work without being used. */
const TRICKS = {
  lunge: 120,
  jab: 20,
  flourish: 0,
  stumble: -30,
  bow: 0,
  glare: 40,
  breathe: 0,
  fly: 0,
  dither: -50,
};
const NAMES = Object.keys(TRICKS);

const openTricks = (fighter) => fighter.tricks.filter((trick) => !fighter.rules.banned.includes(trick));

function edge(me, foe, rules) {
  const beats = STANCES.indexOf(me.tactic.stance) === (STANCES.indexOf(foe.tactic.stance) + 1) % 3;
  return (
    me.power * 30 +
    (me.weapon?.bonus ?? 0) * 45 -
    // A grip is best at 5, and every third one slips.
    (me.grip - 5) ** 2 * 8 -
    (me.grip % 3 === 0 ? 70 : 0) -
    (5 - me.tactic.drill) * 40 +
    (rules.stances && beats ? 200 : 0) +
    openTricks(me).reduce((sum, trick) => sum + TRICKS[trick], 0)
  );
}

/** Side a's exact chance to win. */
export function chance({ sides: [[a], [b]], rules }: any): number {
  return Math.min(1000, Math.max(0, 500 + edge(a, b, rules) - edge(b, a, rules))) / 1000;
}

/** A game for testing searches: one die decides a duel, so every win rate is known exactly. */
export const wager: any = {
  name: 'wager',
  version: 1,
  sideSize: 2,
  counters: [],
  metrics: [],
  options: NAMES.map((name, index) => ({ name, rule: `W${index + 1}`, label: name })),
  fighter: z.strictObject({
    power: whole(0, 30).default(10),
    grip: whole(0, 12).default(5),
    tricks: listOf(word(NAMES)).default([]),
    rules: z.strictObject({ banned: listOf(word(NAMES)).default([]) }).prefault({}),
    tactic: z
      .strictObject({ stance: word(STANCES).default('rock'), drill: whole(0, 9).default(5) })
      .prefault({}),
  }),
  rules: z.strictObject({ stances: flag().default(false) }),
  catalogs: { weapons: { entry: z.strictObject({ bonus: whole(-20, 20) }), fields: ['weapon'] } },
  check: ({ sides }) =>
    sides
      .flat()
      .filter(({ tactic, rules }) => tactic.drill > 5 || rules.banned.includes('breathe'))
      .map(({ name }) => ({ fighter: name, path: [], message: 'nobody fights like that' })),
  prepare(setup) {
    const target = Math.round(chance(setup) * 1000);
    const tricks = setup.sides.map(([fighter]) => openTricks(fighter).map((trick) => NAMES.indexOf(trick)));
    return ({ dice, open, used }) => ({
      start: (index) => index % 2,
      playRound() {
        for (let side = 0; side < 2; side++) {
          for (const trick of tricks[side]) {
            open[side][trick]++;
            if (!['bow', 'glare', 'dither'].includes(NAMES[trick])) used[side][trick]++;
          }
        }
        dice.nextTurn();
        return dice.die(1000) <= target ? Outcome.AWins : Outcome.BWins;
      },
      health: () => 1,
    });
  },
};

export const wagerDraft = (scenario) => draftOf(wager, scenario);
export const wagerRunner = () => new Runner(inlineBackend(wager));
