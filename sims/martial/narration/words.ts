import type { Step } from '../../../engine/game.ts';
import { BODY, type Location } from '../base/body.ts';
import type { Fighter } from '../state/fighter.ts';

/** In a mirror match the side tells the two apart. */
export function nameOf({ profile, foe, side }: Fighter): string {
  return profile.name === foe.profile.name ? `${profile.name} (${'ab'[side]})` : profile.name;
}

export function placeName(location: Location): string {
  return BODY[location].name.replace('_', ' ');
}

export function hexes(count: number): string {
  return `${count} ${count === 1 ? 'hex' : 'hexes'}`;
}

export function outcomeOf(margin: number): string {
  return margin >= 0 ? `succeeds by ${margin}` : `fails by ${-margin}`;
}

/** A step whose sentence starts with the fighter's name. */
export function stepOf(
  me: Fighter,
  kind: string,
  rule: string,
  rest: string,
  more: Partial<Step> = {},
): Step {
  return {
    kind,
    rule,
    side: me.side,
    text: `${nameOf(me)}${rest.startsWith("'") ? '' : ' '}${rest}.`,
    ...more,
  };
}
