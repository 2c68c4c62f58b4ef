// A plain game: what a designer writes, and what the engine hands it.
import type { z } from 'zod';
import type { Dice } from '../dice/dice.ts';
import type { Metric, Named, Option, Setup } from '../duel/types.ts';
import type { Ruleset } from '../scenario/ruleset.ts';
import type { ListEntry } from '../tactics/decision.ts';

/** All that changes in a duel, for one fighter: whole numbers, booleans and words. */
export interface PlainState {
  hp: number;
}

export type PlainValue = number | boolean | string;

/** Lets a key that starts as `false` hold any boolean. */
type Widened<State> = { [Key in keyof State]: State[Key] extends boolean ? boolean : State[Key] };

/** A fighter as `turn` sees it: its state, to read and assign, and its `sheet`. */
export type Combatant<State = PlainState, Sheet = unknown> = Widened<State> & {
  readonly sheet: Named<Sheet>;
  /** Its name in a replay. It is unique within a fight, because copies are numbered. */
  readonly name: string;
};

export interface TurnTable<Fighter = Combatant, Rules = unknown, Arena = unknown> {
  /** The total of a dice expression. */
  roll(text: string): number;
  /** One of these words, picked by `who`'s tactic. */
  choose<const Word extends string>(options: readonly Word[], who?: Fighter): Word;
  /** Less than 0 counts as 0. `way` names one of the ruleset's `ways`, in case this ends the duel. */
  hurt(who: Fighter, amount: number, way?: string): void;
  /** It stops at the starting `hp`. */
  heal(who: Fighter, amount: number): void;
  /** The same fighter takes the next step too. */
  again(): void;
  count(name: string, who?: Fighter): void;
  /** Adds a line to a replay, with the dice rolled since the last one. `rule` is shown beside it. */
  say(text: string, rule?: string): void;
  /** The others on a fighter's side who are still in the fight. */
  allies(who?: Fighter): Fighter[];
  readonly rules: Rules;
  readonly arena: Arena;
  /** For code that brings its own way of rolling. */
  readonly dice: Dice;
}

/** What a fighter holds from the game's catalogs, such as its `weapon`. */
export type Held<Catalogs> = {
  readonly [Section in keyof Catalogs as Catalogs[Section] extends {
    readonly fields: readonly (infer Field extends string)[];
  }
    ? Field
    : never]?: Catalogs[Section] extends { readonly entry: infer Entry } ? Named<z.output<Entry>> : never;
};

type SharedKeys = 'name' | 'version' | 'ways' | 'catalogs' | 'sheet' | 'sideSize' | 'starter';
type Hooks = 'check' | 'remark' | 'describe' | 'wield' | 'stats' | 'traits' | 'follow' | 'conditions';

export interface PlainRuleset<State = PlainState, Sheet = unknown, Rules = unknown, Arena = unknown>
  extends Pick<Ruleset<Setup<Sheet, Rules, Arena>>, SharedKeys | Hooks> {
  readonly fighter: z.ZodObject;
  readonly rules?: z.ZodObject;
  readonly arena?: z.ZodObject;
  /** These three are optional. They add labels, and rates of one count over another. */
  readonly counters?: readonly string[];
  readonly metrics?: readonly Metric[];
  readonly options?: readonly Option[];
  /** Keys of the state that are only bookkeeping. Replays leave them out. */
  readonly quiet?: readonly string[];
  /** In a team fight: whether the sides take turns, which is the default, or all of one go before the other. */
  readonly teamTurns?: 'alternate' | 'together';
  state(fighter: Named<Sheet>, settings: { readonly rules: Rules; readonly arena: Arena }): State;
  turn(
    me: Combatant<NoInfer<State>, Sheet>,
    foe: Combatant<NoInfer<State>, Sheet>,
    table: TurnTable<Combatant<NoInfer<State>, Sheet>, Rules, Arena>,
  ): unknown;
}

export interface PlainTactic {
  readonly actions?: readonly ListEntry[];
  readonly targets?: readonly ListEntry[];
  readonly otherwise: 'best' | 'random';
}

interface Bans {
  readonly banned?: readonly string[];
}

/** A fighter with the keys that the engine adds. */
export interface PlainFighter extends Readonly<Record<string, unknown>> {
  readonly tactic: PlainTactic;
  readonly rules?: Bans;
}

export type PlainSetup = Setup<PlainFighter, Bans, { readonly first: 'alternate' | 'a' | 'b' }>;
