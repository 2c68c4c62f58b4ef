import { InputError } from '../errors.ts';
import { suggest } from '../suggest.ts';
import { foldText, quote } from '../typed-text.ts';
import { type Data, placeAt } from './places.ts';
import type { Ruleset } from './ruleset.ts';

/** The ruleset that the files name. The last of `layers` is the scenario itself. */
export function chooseRuleset(
  layers: readonly Data[],
  rulesets: readonly Ruleset[],
  place: string | undefined,
): Ruleset {
  const names = rulesets.map(({ name }) => name);
  const [stated, ...included] = layers.filter((data) => data.ruleset !== undefined).reverse();
  if (!stated) {
    const top = layers[layers.length - 1];
    const typo = Object.keys(top).find((key) => suggest(key, ['ruleset']).startsWith('Did'));
    throw new InputError(
      typo === undefined
        ? { place, message: 'the scenario has no "ruleset"', fix: `Add one of: ${names.join(', ')}.` }
        : {
            place: placeAt(top, [typo], 'key'),
            message: `unknown key ${quote(typo)}`,
            fix: 'Did you mean "ruleset"?',
          },
    );
  }
  const fold = (name: unknown): string =>
    foldText(typeof name === 'string' ? name : quote(name)).toLowerCase();
  const ruleset = rulesets.find(({ name }) => fold(name) === fold(stated.ruleset));
  if (!ruleset) {
    if (rulesets.length === 1) {
      throw new InputError({
        place: placeAt(stated, ['ruleset']),
        message: `this scenario is for ${quote(stated.ruleset)}, and the ruleset given is ${quote(names[0])}`,
        fix: 'Change "ruleset" in the scenario, or give another --ruleset.',
      });
    }
    const message = `unknown ruleset ${quote(stated.ruleset)}`;
    throw new InputError({
      place: placeAt(stated, ['ruleset']),
      message,
      fix: `${suggest(fold(stated.ruleset), names)} A game of your own is loaded only by --ruleset ./my-game.ts.`,
    });
  }
  const stranger = included.find((data) => fold(data.ruleset) !== fold(ruleset.name));
  if (stranger) {
    const message = `this included file is for ${quote(stranger.ruleset)}, and the scenario is for ${quote(ruleset.name)}`;
    throw new InputError({
      place: placeAt(stranger, ['ruleset']),
      message,
      fix: 'Include a file of the same ruleset.',
    });
  }
  return ruleset;
}

/** Keeps a result or a baseline of a user's game from being played by a shipped game of the same name. */
export function refuseSameNamedGame(
  ruleset: Ruleset,
  stored: { readonly shipped?: unknown },
  place: string,
): void {
  if (!ruleset.sharesName || stored.shipped === true) return;
  throw new InputError({
    place,
    message: `this was made with a game of your own named ${quote(ruleset.name)}, and not with the one that Pommel ships`,
    fix: 'Name its file, as in --ruleset ./my-game.ts.',
  });
}
