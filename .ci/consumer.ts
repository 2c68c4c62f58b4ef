// A user's program. .ci/tarball compiles and runs it against the installed package.
import { type Estimate, InputError, type RunResult, run } from 'pommel';
import { checkConformance } from 'pommel/testing';
import toy from './toy-duel.js';

const result: RunResult = await run('toy-duel.yaml', { ruleset: './toy-duel.ts', duels: 100_000 });
const wins: Estimate = result.matchups[0].sides.a.win_rate;
if (Math.abs(wins.value - 0.7297) > 0.01) throw new Error(`The starter won ${wins.value}`);

// @ts-expect-error If the types were lost, anything would do here.
const refusal = await run('toy-duel.yaml', { ruleset: 42 }).catch((error: unknown) => error);
if (!(refusal instanceof InputError)) throw new Error('A number was taken for a ruleset');

checkConformance(toy, { fighters: { x: { skill: 13, defense: 10 }, y: { skill: 12, defense: 9 } } });
