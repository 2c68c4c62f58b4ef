export interface Problem {
  /** `file:line:column`, a sheet's cell, or a flag. */
  readonly place?: string | undefined;
  readonly message: string;
  readonly fix?: string | undefined;
}

export function formatProblem({ place, message, fix }: Problem): string {
  return `${place ? `${place}: ` : ''}${message}${fix ? `${/[.?]$/.test(message) ? '' : '.'} ${fix}` : ''}`;
}

/** Bad input or usage: exit code 2. It lists every problem that was found. */
export class InputError extends Error {
  override readonly name = 'InputError';
  readonly problems: readonly Problem[];

  constructor(problems: Problem | readonly Problem[]) {
    const distinct = new Map([problems].flat().map((problem) => [formatProblem(problem), problem]));
    super([...distinct.keys()].join('\n'));
    this.problems = [...distinct.values()];
  }
}

/** The input was valid, but the run failed: exit code 4. */
export class RunError extends Error {
  override readonly name = 'RunError';
}
