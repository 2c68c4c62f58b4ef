import { Console } from 'node:console';
import { createRequire } from 'node:module';
import { Writable } from 'node:stream';
import { type GameCode, SLOW_MILLISECONDS } from '../audit/audit.ts';
import { rulesetIn } from '../define.ts';
import * as api from '../ruleset.ts';
import type { GameFault } from '../runner/fault.ts';
import { DeterminismGuard, GUARDED } from './determinism.ts';

/** A user's bundle after its code has been run. */
export class EvaluatedBundle implements GameCode {
  readonly exported: unknown;
  readonly reload?: () => api.Game;
  private isQuiet = false;
  private fault: GameFault | undefined = undefined;
  // A game's logging goes to stderr, so that it cannot corrupt the output of `--json`.
  private readonly console = new Console(
    new Writable({
      write: (text, _encoding, done): void => {
        if (!this.isQuiet) process.stderr.write(text);
        done();
      },
    }),
  );

  constructor(code: string) {
    const started = performance.now();
    this.exported = this.run(code);
    if (performance.now() - started < SLOW_MILLISECONDS) this.reload = () => rulesetIn(this.run(code));
  }

  quietly<Value>(act: () => Value): Value {
    this.isQuiet = true;
    try {
      return act();
    } finally {
      this.isQuiet = false;
    }
  }

  rethrow(): void {
    const { fault } = this;
    this.fault = undefined;
    if (fault) throw fault;
  }

  private run(code: string): unknown {
    const guard = new DeterminismGuard((fault) => {
      if (!this.isQuiet) this.fault = fault;
    });
    const require = createRequire(import.meta.url);
    const module = { exports: {} };
    // biome-ignore lint/security/noGlobalEval: Node applies source maps to evaluated code, and not to `node:vm`'s.
    const load = globalThis.eval(`(function (__globals, ${GUARDED}) { return ${code}\n})`)(
      guard.globals,
      ...GUARDED.map((name) => guard.globals[name]),
    );
    load(module, api, (name: string) => guard.module(name, require(name)), this.console);
    guard.isLoading = false;
    return module.exports;
  }
}

/** Outside strict mode, a write to a frozen sheet or to a misspelt key of a state is silently ignored. */
export function inStrictMode(code: string): string {
  return code.replace('{', "{ 'use strict';");
}
