import {
  type DiceExpression,
  foldText,
  formatBonus,
  formatDice,
  parseDice,
  quote,
  TextError,
} from '../../../engine/game.ts';

export const DAMAGE_TYPES = ['cr', 'cut', 'imp'] as const;
export type DamageType = (typeof DAMAGE_TYPES)[number];

export interface Damage {
  /** Swing and thrust depend on ST (B4). */
  readonly base: 'sw' | 'thr' | 'dice';
  /** For a swing or a thrust, what is added to it. */
  readonly dice: DiceExpression;
  readonly type: DamageType;
  /** The 2 of `sw+1(2) cut`, by which DR is divided. */
  readonly armorDivisor?: number;
}

export const LEAST_DIVISOR = 0.1;
export const MOST_DIVISOR = 100;

const TYPE_WORDS: Readonly<Record<DamageType, RegExp>> = {
  cr: /(?<![a-z])cr(?:u|ush|ushing)?(?![a-z])|叩き?/g,
  cut: /(?<![a-z])cut(?:ting)?(?![a-z])|切り?/g,
  imp: /(?<![a-z])imp(?:ale|aling)?(?![a-z])|刺し?/g,
};
const BY_STRENGTH =
  /^(?:(sw|swing|振り?)|thr|thrust|突き?)\.? ?(?:([+-]) ?(\d{1,3})|([+-] ?(?=.*d)[\dd(].*))?$/;
/** After a sign or a factor, parentheses belong to the dice. */
const WITH_DIVISOR = /^(.*[^-+*x× (]) *\( ?(\d*\.?\d+) ?\)$/;
/** A signed number alone is not: it is a bonus that has lost its swing or thrust. */
const STARTS_AS_DICE = /^(?:\d+$|[-( ]*(?:\d* ?d(?![a-eg-z])|\d+ ?[-+*x×].*d))/;
const EXAMPLE = 'Write it like sw+1 cut, thr+2 imp, 1d+1 cr, sw+1d cut or sw+1(2) cut.';

function readAmount(amount: string, typed: string): Omit<Damage, 'type'> {
  const [whole, swing, sign, size, extra] = BY_STRENGTH.exec(amount) ?? [];
  if (whole) {
    const dice = extra ? parseDice(extra.replace(/^\+/, '')) : { terms: [], bonus: Number(sign + size) || 0 };
    return { base: swing ? 'sw' : 'thr', dice };
  }
  if (!STARTS_AS_DICE.test(amount)) throw new TextError(`${quote(typed)} is not a damage`, EXAMPLE);
  return { base: 'dice', dice: parseDice(amount) };
}

function readDivisor(text: string, typed: string): number {
  const divisor = Number(text);
  if (divisor >= LEAST_DIVISOR && divisor <= MOST_DIVISOR) return divisor;
  throw new TextError(
    `${quote(typed)} has an armor divisor of ${text}`,
    `Give one from ${LEAST_DIVISOR} to ${MOST_DIVISOR}, as in sw+1(2) cut.`,
  );
}

/** Takes off the punctuation around an amount, but for parentheses that pair with one inside, as in `2*(1d+1)`. */
function trimMarks(text: string): string {
  const found = /[^ /:,.()](?:.*[^ /:,.()])?/.exec(text);
  if (!found) return '';
  let [unopened, unclosed] = [0, 0];
  for (const mark of found[0]) {
    if (mark === '(') unclosed++;
    else if (mark === ')' && unclosed > 0) unclosed--;
    else if (mark === ')') unopened++;
  }
  const opened = text.slice(0, found.index).split('(').length - 1;
  const closed =
    text
      .slice(found.index + found[0].length)
      .replace(/\( *\)/g, '')
      .split(')').length - 1;
  return '('.repeat(Math.min(unopened, opened)) + found[0] + ')'.repeat(Math.min(unclosed, closed));
}

/** Parts text into the damage types that it names, and the rest. */
export function takeTypes(typed: string): { types: DamageType[]; amount: string } {
  let rest = foldText(typed).toLowerCase();
  const types: DamageType[] = [];
  for (const type of DAMAGE_TYPES) {
    rest = rest.replace(TYPE_WORDS[type], () => {
      types.push(type);
      return ' ';
    });
  }
  return { types, amount: trimMarks(rest) };
}

/** Reads `sw+2 cut`, `Cut/Sw+1`, `1d+1 cr.`, `sw+1d(2) cut` or `切り/振り+4`. Plain dice with no type are crushing. */
export function parseDamage(typed: string): Damage {
  const { types, amount: rest } = takeTypes(typed);
  if (types.length > 1) {
    throw new TextError(`${quote(typed)} names more than one damage type`, 'Give each its own attack.');
  }
  const [, undivided = rest, divisor] = WITH_DIVISOR.exec(rest) ?? [];
  const amount = readAmount(undivided, typed);
  if (types.length === 0 && amount.base !== 'dice') {
    throw new TextError(`${quote(typed)} has no damage type`, 'Add cr, cut or imp, as in sw+1 cut.');
  }
  return { ...amount, type: types[0] ?? 'cr', ...(divisor && { armorDivisor: readDivisor(divisor, typed) }) };
}

/** The one spelling: `sw+1 cut`, `1d6+1 cr`, `sw+1d6+1(2) cut`. */
export function formatDamage({ base, dice, type, armorDivisor }: Damage): string {
  const added = dice.terms.length > 0 ? formatDice(dice).replace(/^(?!-)/, '+') : formatBonus(dice.bonus);
  return `${base === 'dice' ? formatDice(dice) : base + added}${armorDivisor ? `(${armorDivisor})` : ''} ${type}`;
}
