import { describe, expect, test } from 'vitest';
import { withSetupValidation } from '../engine/remote/validate-setup.ts';
import { InvalidJobError } from '../engine/runner/fault.ts';
import { applyEdits, parseEdit } from '../engine/scenario/edit.ts';
import { formatPath } from '../engine/scenario/path.ts';
import { editsToReproduce } from '../engine/scenario/reproduce.ts';
import { resolve } from '../engine/scenario/resolve.ts';
import type { Pairing } from '../engine/scenario/scenario.ts';
import { setupOf } from '../engine/scenario/setup.ts';
import { draftOf } from '../engine/testing/index.ts';
import { martial } from '../sims/martial/ruleset.ts';
import { skirmish } from '../sims/skirmish/ruleset.ts';

describe.for([martial, skirmish])('a setup of $name', (ruleset) => {
  const draft = draftOf(ruleset, ruleset.starter!);
  const [pairing] = resolve(draft).matchups;
  const edited = (...edits: string[]) =>
    applyEdits(
      draft,
      edits.map((edit) => parseEdit(edit, draft)),
    );
  const sent = (): any => JSON.parse(JSON.stringify(setupOf(ruleset, resolve(draft), pairing)));

  test('is taken by a worker as it is sent', () => {
    expect(withSetupValidation(ruleset).prepare(sent())).toBeTypeOf('function');
  });

  test.for<[string, (setup: any) => unknown]>([
    ['too many rounds', (setup) => (setup.maxRounds = 1e9)],
    ['an empty side', (setup) => setup.sides[1].pop()],
    ['an unknown key', (setup) => (setup.sides[0][0].code = '1')],
    ['a bad weapon', (setup) => (setup.sides[0][0].weapon.hands = 99)],
    ['a name in place of a weapon', (setup) => (setup.sides[0][0].weapon = 'sword')],
    ['no tactic', (setup) => delete setup.sides[0][0].tactic],
    ['rules left to their defaults', (setup) => (setup.rules = {})],
    ['a number as text', (setup) => (setup.arena.distance = '3')],
  ])('is refused by a worker with %s', ([, spoil]) => {
    const setup = sent();
    spoil(setup);
    expect(() => withSetupValidation(ruleset).prepare(setup)).toThrow(InvalidJobError);
  });

  test.for<[string[], Pairing]>([
    [[`fighters.${pairing[0]}.tactic=plain`, 'max_rounds=7', 'arena.distance=5'], pairing],
    [[`weapons.${sent().sides[0][0].weapon.name}.hands=2`, `fighters.${pairing[0]}.shield=none`], pairing],
    [
      [`fighters.twin={ extends: ${pairing[0]}, tactic: plain }`, 'matchups=all'],
      ['twin', pairing[0]],
    ],
  ])('that a study made with %j can be set up again by --set', ([edits, played]) => {
    const wanted = setupOf(ruleset, resolve(edited(...edits)), played);
    const typed = editsToReproduce(draft, played, wanted)!.map(
      ({ path, value }) => `${formatPath(path)}=${JSON.stringify(value)}`,
    );
    expect(setupOf(ruleset, resolve(edited(...typed)), played)).toEqual(wanted);
  });
});
