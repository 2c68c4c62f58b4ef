import type { Setup } from '../duel/types.ts';
import { InputError, RunError } from '../errors.ts';
import { LIMITS } from '../limits.ts';
import { type Pairing, sideName } from '../scenario/scenario.ts';
import type { Fault } from './fault.ts';

/** Everything that decides a duel, apart from its index. */
export interface DuelInputs {
  readonly seed: number;
  readonly pairing: Pairing;
  readonly stream: string;
  readonly setup: Setup;
}

const FAULT_PHRASES: Readonly<Record<Fault['kind'], string>> = {
  throw: 'threw an error',
  hang: `did not return within ${LIMITS.rulesetSeconds} s, and was stopped`,
  refusal: 'was refused by a worker',
  word: 'used a word that trial duels had not shown',
  unsolvable: 'could not be solved',
  mistake: 'has a fault',
  crash: 'crashed its thread repeatedly',
};

/** `--exact` was asked for, and the matchup cannot be solved. `reason` follows "because" in the message. */
export class UnsolvedError extends InputError {
  constructor(pairing: Pairing, reason: string) {
    super({
      place: '--exact',
      message: `${pairing.map(sideName).join(' against ')} cannot be solved, because ${reason}`,
      fix: 'Sample duels instead: leave out --exact, and "exact" in the scenario.',
    });
  }
}

/** A ruleset went wrong in a known duel. */
export class RulesetError extends RunError {
  readonly duelInputs: DuelInputs;
  /** Undefined if the error came before the first duel. */
  readonly duel: number | undefined;
  readonly fault: Pick<Fault, 'kind' | 'detail' | 'mistake'>;

  constructor({ kind, duel, detail, mistake }: Omit<Fault, 'chunk' | 'variant'>, duelInputs: DuelInputs) {
    const where = duel < 0 ? 'while preparing' : `in duel ${duel} of`;
    const matchup = duelInputs.pairing.map(sideName).join(' against ');
    const cause = mistake ? `${mistake.message}. ${mistake.fix}` : detail;
    super(`The ruleset ${FAULT_PHRASES[kind]} ${where} ${matchup}${cause ? `:\n\n${cause}` : '.'}`);
    this.fault = { kind, detail, ...(mistake && { mistake }) };
    this.duelInputs = duelInputs;
    this.duel = duel < 0 ? undefined : duel;
  }
}
