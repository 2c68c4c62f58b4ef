import { Keyed, Memo } from '../../../engine/game.ts';
import { Profile } from '../build/profile.ts';
import type { Situation } from '../rules/situation.ts';
import type { MartialSetup } from '../setup.ts';
import type { Plan } from '../state/plan.ts';
import { type Outlook, outlooksOf } from './smart/outlook.ts';

export class Known<Value> extends Keyed {
  readonly value: Value;

  constructor(value: Value) {
    super();
    this.value = value;
  }
}

const NOTHING = new Known(undefined as never);

/** What is worked out for one side of a matchup whatever the tactics, so that variants of them can share it. */
export interface Lore {
  readonly profile: Profile;
  readonly outlook: Outlook;
  readonly situations: Memo<Known<Situation>>;
  /** What `smart` would do. The first mind to ask plays the plan itself, and any other a copy. */
  readonly plans: Memo<Known<Plan>>;
}

let latest: { readonly key: string; readonly lore: readonly Lore[] } | undefined;

export function loreOf(setup: MartialSetup): readonly Lore[] {
  const [[a], [b]] = setup.sides;
  const key = JSON.stringify({ ...setup, sides: [a, b].map((entry) => ({ ...entry, tactic: undefined })) });
  if (latest?.key !== key) {
    const profiles = [new Profile(a, b, setup), new Profile(b, a, setup)];
    const lore = outlooksOf(profiles).map(
      (outlook, side): Lore => ({
        profile: profiles[side],
        outlook,
        situations: new Memo(NOTHING),
        plans: new Memo(NOTHING),
      }),
    );
    latest = { key, lore };
  }
  return latest.lore;
}
