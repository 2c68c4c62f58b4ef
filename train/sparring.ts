// Plays a matchup with fighters who now and then try a lesser choice, and gives how each choice turned out.

import { matchupKey } from '../engine/dice/key.ts';
import { KeyedDice } from '../engine/dice/keyed-dice.ts';
import { DuelLoop } from '../engine/duel/duel-loop.ts';
import { createTable } from '../engine/duel/table.ts';
import { MartialDuel } from '../sims/martial/duel.ts';
import { martialGame } from '../sims/martial/game.ts';
import type { MartialSetup } from '../sims/martial/setup.ts';
import type { Fighter } from '../sims/martial/state/fighter.ts';
import { type Choice, Occasion } from '../sims/martial/state/plan.ts';
import { type Lore, loreOf } from '../sims/martial/tactics/lore.ts';
import { Mind } from '../sims/martial/tactics/mind.ts';
import { noCounter, weighActions } from '../sims/martial/tactics/smart/actions.ts';
import { Threat } from '../sims/martial/tactics/smart/defenses.ts';
import type { Slate } from '../sims/martial/tactics/smart/instinct/slate.ts';
import { compileTactic, type Tactic } from '../sims/martial/tactics/tactic.ts';
import { Dilemma, type Lesson } from './dilemma.ts';
import { Logbook } from './logbook.ts';

/** Decisions in a matchup, and the most that one more duel can add. */
const DECISIONS = 25_000;
const SPARE = 5_000;

export function spar(setup: MartialSetup, seed: number): Lesson[] {
  const dice = new KeyedDice(matchupKey(seed, 'x', 'y'));
  const whims = new KeyedDice(matchupKey(seed, 'x', 'y', 'whims'));
  const logbook = new Logbook(DECISIONS + SPARE);
  const dilemmas: Dilemma<unknown>[] = [];

  /** A list of two whose first condition always holds, and puts the choice in its place. */
  function explore<Chosen>(slate: Slate<Chosen>, opensSubTurn: boolean): Choice<Chosen>[] {
    const dilemma = new Dilemma(slate);
    const node = dilemmas.push(dilemma) - 1;
    const first = {
      chosen: dilemma.best,
      when: (me: Fighter): boolean => {
        const option = dilemma.draw(whims.word() / 2 ** 32);
        first.chosen = dilemma.choice(option);
        logbook.note(me, node, option, opensSubTurn);
        return true;
      },
    };
    return [first, { when: undefined, chosen: dilemma.best }];
  }

  const pupil = ({ outlook }: Lore): Tactic => ({
    watchful: true,
    habitual: false,
    listsDefenses: true,
    actions: (me, situation, occasion, _, mood) => {
      const slate = weighActions(me, outlook, situation, occasion, mood);
      return slate
        ? explore(slate, occasion !== Occasion.Counter)
        : [{ when: undefined, chosen: noCounter(me) }];
    },
    defenses: (me, move, location, allowed) =>
      explore(new Threat(me, outlook, move, location, allowed), false),
  });

  const minds = loreOf(setup).map((lore, side) => {
    const { tactic } = setup.sides[side][0];
    return new Mind(tactic.name === 'smart' ? pupil(lore) : compileTactic(tactic, lore), lore);
  });
  const bout = new DuelLoop(
    new MartialDuel(setup, minds, createTable(martialGame, dice)),
    dice,
    setup.maxRounds,
  );
  for (let duel = 0; logbook.size < DECISIONS && duel < DECISIONS; duel++) {
    const outcome = bout.play(duel);
    logbook.endDuel(outcome, bout.rounds);
  }
  const advantages = logbook.advantages(dilemmas.length);
  for (let at = 0; at < logbook.size; at++)
    dilemmas[logbook.nodes[at]].learn(logbook.options[at], advantages[at]);
  return dilemmas.flatMap((dilemma) => dilemma.lesson() ?? []);
}
