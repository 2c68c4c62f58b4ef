// A user's code is handed its own Math, Date, performance and crypto, which throw on anything that a seed cannot
// repeat. The real globals are not changed, so the program that calls Pommel is not affected.
import { GameFault } from '../runner/fault.ts';

const CRYPTO = ['getRandomValues', 'randomUUID', 'randomInt', 'randomBytes', 'randomFill', 'randomFillSync'];
const DICE_FIX = 'Get all random numbers from the dice: dice.random() stands in for Math.random().';
const CLOCK_FIX = 'Count rounds instead of time, and get all random numbers from the dice.';

/** Makes a replacement for a function. `name` is what the game calls it, for the error message. */
type Trap = (name: string, real: (...given: never[]) => unknown) => (...given: never[]) => unknown;

/** `target`, with `own` in place of some of its keys. */
function overlay<Target extends object>(target: Target, own: Record<string, unknown>): Target {
  return new Proxy(target, {
    get(_, key): unknown {
      if (Object.hasOwn(own, key)) return own[key as string];
      const value = Reflect.get(target, key);
      return typeof value === 'function' && !Object.hasOwn(target, key) ? value.bind(target) : value;
    },
    set: (_, key, value) => Reflect.set(own, key, value),
  });
}

function trapped<Target extends object>(
  target: Target,
  name: string,
  keys: readonly string[],
  trap: Trap,
): Target {
  const real = target as Record<string, (...given: never[]) => unknown>;
  const traps = keys.flatMap((key) =>
    real[key] ? [[key, trap(`${name}.${key}`, real[key].bind(target))]] : [],
  );
  return overlay(target, Object.fromEntries(traps));
}

export class DeterminismGuard {
  /**
   * While the code loads, it may read the clock, and a package that it imports may use randomness, as for an id.
   */
  isLoading = true;
  readonly globals: Readonly<Record<(typeof GUARDED)[number], unknown>>;
  private readonly onFault: (fault: GameFault) => void;

  constructor(onFault: (fault: GameFault) => void) {
    this.onFault = onFault;
    const [now, today] = [this.clock('new Date()', Date.now), this.clock('Date()', Date)];
    this.globals = {
      // Not a proxy, which would slow the many calls of Math.max and the like.
      Math: Object.assign(Object.create(Math), { random: this.chance('Math.random', Math.random) }),
      Date: new Proxy(trapped(Date, 'Date', ['now'], this.clock), {
        construct: (_, given, heir) => Reflect.construct(Date, given.length > 0 ? given : [now()], heir),
        apply: () => today(),
      }),
      performance: trapped(performance, 'performance', ['now'], this.clock),
      crypto: trapped(crypto, 'crypto', CRYPTO, this.chance),
    };
  }

  /** What the code gets for one of Node's modules. */
  module(name: string, real: object): object {
    const { crypto: webcrypto, performance } = this.globals;
    if (/^(node:)?perf_hooks$/.test(name)) return overlay(real, { performance });
    if (!/^(node:)?crypto$/.test(name)) return real;
    return overlay(trapped(real, 'crypto', CRYPTO, this.chance), { webcrypto });
  }

  private readonly clock: Trap = (name, real) => () =>
    this.isLoading ? real() : this.refuse(name, CLOCK_FIX);

  private readonly chance: Trap = (name, real) => {
    const trap = (...given: never[]): unknown => {
      const caller = { stack: '' };
      Error.captureStackTrace(caller, trap);
      const isPackage = this.isLoading && caller.stack.split('\n')[1]?.includes('node_modules');
      return isPackage ? real(...given) : this.refuse(name, DICE_FIX);
    };
    return trap;
  };

  private refuse(name: string, fix: string): never {
    const fault = new GameFault(`the game calls ${name}, so one seed would not give one result`, fix);
    this.onFault(fault);
    throw fault;
  }
}

export const GUARDED = ['Math', 'Date', 'performance', 'crypto'] as const;
