import { rulesetIn } from '../../engine/define.ts';
import * as api from '../../engine/ruleset.ts';

/** Runs a ruleset's bundle, which is one function expression, in the page or in a worker. */
export function evaluateRuleset(code: string): api.Ruleset {
  const module: { exports: object } = { exports: {} };
  new Function(`return ${code}`)()(module, api, undefined, console);
  return rulesetIn(module.exports);
}
