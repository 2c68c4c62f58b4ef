// A thread's entry for a user's ruleset, or for chunks from another machine. Both need the schemas.
import { workerData } from 'node:worker_threads';
import { Audit } from '../engine/audit/audit.ts';
import { rulesetIn } from '../engine/define.ts';
import { EvaluatedBundle } from '../engine/plugins/evaluate.ts';
import { withSetupValidation } from '../engine/remote/validate-setup.ts';
import type { Ruleset } from '../engine/ruleset.ts';
import type { AuditedGame } from '../engine/runner/chunk.ts';
import { serveTasks, type ThreadData } from '../engine/workers/task.ts';
import { RULESETS } from './rulesets.ts';

// This holds for the thread alone. It makes a stack name the user's own files and lines.
process.setSourceMapsEnabled(true);

const data = workerData as ThreadData;

function load({ game, code }: ThreadData): AuditedGame {
  const own = code === undefined ? undefined : new EvaluatedBundle(code);
  const ruleset = (own ? rulesetIn(own.exported) : RULESETS.find(({ name }) => name === game)) as Ruleset;
  return { game: data.vet ? withSetupValidation(ruleset) : ruleset, audit: own && new Audit(own) };
}

const { game, audit } = load(data);

export default serveTasks(game, audit, data.old && load(data.old));
