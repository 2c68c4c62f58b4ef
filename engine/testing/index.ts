// The entry `pommel/testing`.
export { checkConformance, checkMirror } from './conformance.ts';
export { loadRuleset } from './load-ruleset.ts';
export { draftOf, playScenario, setupFor, type TestScenario } from './scenarios.ts';
export { ScriptedDice } from './scripted-dice.ts';
export { ScriptedDuel } from './scripted-duel.ts';
export { ScriptedTurns } from './scripted-turns.ts';
