// A thread's entry for a user's ruleset, or for chunks from another machine. Both need the schemas.
import { workerData } from 'node:worker_threads';
import { Audit } from '../engine/audit/audit.ts';
import { rulesetIn } from '../engine/define.ts';
import { Evaluated } from '../engine/plugins/evaluate.ts';
import { vetting } from '../engine/remote/vet.ts';
import type { Ruleset } from '../engine/ruleset.ts';
import { serveTasks, type ThreadData } from '../engine/workers/task.ts';
import { RULESETS } from './rulesets.ts';

const { game, code, vet } = workerData as ThreadData;
const own = code === undefined ? undefined : new Evaluated(code);
const ruleset = (own ? rulesetIn(own.exported) : RULESETS.find(({ name }) => name === game)) as Ruleset;

export default serveTasks(vet ? vetting(ruleset) : ruleset, own && new Audit(own));
