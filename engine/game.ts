// What a game's rules may import. Nothing here loads the schema library, so workers start fast.

export { below, greater, lesser } from './branchless.ts';
export { cached, indexOfHighest } from './collections.ts';
export { chancesOf } from './dice/chances.ts';
export { type Dice, streamOf, type Tabulated } from './dice/dice.ts';
export { type DiceSet, diceSet } from './dice/dice-set.ts';
export type { Odds } from './dice/distribution.ts';
export { scramble } from './dice/key.ts';
export {
  type DiceExpression,
  expand as expandDice,
  formatBonus,
  formatDice,
  plainDice,
} from './dice/notation.ts';
export { parseDice } from './dice/parser.ts';
export { tabulate } from './dice/tabulated.ts';
export { type DamageCounts, DamageKind } from './duel/damage.ts';
export {
  type Duel,
  type Figure,
  type Game,
  type Metric,
  type Named,
  type Obstacle,
  type Option,
  Outcome,
  type Prepared,
  type Setup,
  type Side,
  type Step,
  type Table,
  type Term,
  type Trace,
  type View,
  type Way,
} from './duel/types.ts';
export { Features } from './learner/layer.ts';
export { type FixedInputs, Network, type NetworkFile, type Sizes } from './learner/network.ts';
export { type HealthReads, type Model, Next, type Roll, type RollingModel } from './solver/model.ts';
export { suggest } from './suggest.ts';
export { type Condition, compileCondition, type Fact, type Facts, factsIn } from './tactics/condition.ts';
export type { Decider } from './tactics/decider.ts';
export type { Builtin, Decision, ListEntry, MenuKey, Offer } from './tactics/decision.ts';
export { Memo, MemoEntry } from './tactics/memo.ts';
export type { Menu, MenuItem } from './tactics/menu.ts';
export { Mixed } from './tactics/mixed.ts';
export { type DuelMaker, makesTable, prepareDecisions } from './tactics/prepare.ts';
export { bansOf, type Playing, type Seats } from './tactics/seats.ts';
export { foldText, quote, TextError } from './typed-text.ts';
