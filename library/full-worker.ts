// A thread's entry for a user's ruleset, or for chunks from another machine. Both need the schemas.
import { workerData } from 'node:worker_threads';
import { rulesetIn } from '../engine/define.ts';
import { evaluate } from '../engine/plugins/evaluate.ts';
import { vetting } from '../engine/remote/vet.ts';
import type { Ruleset } from '../engine/ruleset.ts';
import { serveTasks, type ThreadData } from '../engine/workers/task.ts';
import { RULESETS } from './rulesets.ts';

const { game, code, vet } = workerData as ThreadData;
const ruleset = (
  code === undefined ? RULESETS.find(({ name }) => name === game) : rulesetIn(evaluate(code))
) as Ruleset;

export default serveTasks(vet ? vetting(ruleset) : ruleset);
