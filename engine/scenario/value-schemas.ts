import { z } from 'zod';
import { formatDice } from '../dice/notation.ts';
import { parseDice } from '../dice/parser.ts';
import { suggest } from '../suggest.ts';
import { foldText, quote, TextError } from '../typed-text.ts';

// Schemas for single values. They accept the ways that people type a value, and normalize it.

/** A comma counts only where it can be nothing but a thousands mark. */
const NUMBER = /^[+-]?(?:[1-9]\d{0,2}(?:[,_ ]\d{3})+|\d+)(?:\.\d+)?(?:e\d+)?$/i;

function asNumber(value: unknown): unknown {
  if (typeof value !== 'string') return value;
  const typed = foldText(value);
  return NUMBER.test(typed) ? Number(typed.replace(/[,_ ]/g, '')) : value;
}

function asFraction(value: unknown): unknown {
  const percent = typeof value === 'string' ? /^(.*?) ?%$/.exec(foldText(value)) : null;
  const number = asNumber(percent ? percent[1] : value);
  if (typeof number !== 'number') return value;
  // Dividing would turn 7.3% into 0.07299999999999999.
  return percent ? Number((number / 100).toPrecision(15)) : number;
}

/** The schema of `rules` or `arena` in a game that has none. */
export const NO_KEYS: z.ZodObject = z.strictObject({});

export function whole(least: number, most: number): z.ZodType<number> {
  return z.preprocess(asNumber, z.number().min(least).max(most).int());
}

export function decimal(least: number, most: number): z.ZodType<number> {
  return z.preprocess(asNumber, z.number().min(least).max(most));
}

/** `0.45` or `45%`. */
export function fraction(least: number, most: number): z.ZodType<number> {
  return z.preprocess(asFraction, z.number().min(least).max(most)).meta({ percent: true });
}

const FLAGS = new Map<string, boolean>([
  ...['true', 'yes', 'on'].map((yes): [string, boolean] => [yes, true]),
  ...['false', 'no', 'off'].map((no): [string, boolean] => [no, false]),
]);

/** `true` or `false`; also `yes`, `no`, `on` and `off`. */
export function flag(): z.ZodType<boolean> {
  return z.preprocess(
    (value) => (typeof value === 'string' ? (FLAGS.get(foldText(value).toLowerCase()) ?? value) : value),
    z.boolean(),
  );
}

/** One of a few snake-case words, in any case, with spaces or hyphens for the underscores. */
export function word<const Word extends string>(words: readonly Word[]): z.ZodType<Word> {
  return z.preprocess(
    (value) => (typeof value === 'string' ? foldText(value).toLowerCase().replace(/[ -]/g, '_') : value),
    z.enum(words, {
      error: ({ input }) =>
        input === undefined ? undefined : `unknown value ${quote(input)}. ${suggest(String(input), words)}`,
    }),
  );
}

const asText = (value: unknown): unknown => (typeof value === 'number' ? String(value) : value);

export function text(longest = 1000): z.ZodType<string> {
  return z.preprocess(asText, z.string().max(longest));
}

/** A list. One item may stand for a list of one. */
export function listOf<Item>(item: z.ZodType<Item>, most = 1000, least = 0): z.ZodType<Item[]> {
  return z
    .preprocess(
      (value) => (value === undefined || Array.isArray(value) ? value : value === null ? [] : [value]),
      z.array(item).min(least).max(most),
    )
    .meta({ single: true });
}

/** Text in a small language, such as dice. `respell` returns its normalized spelling, or throws a `TextError`. */
export function parsedText(respell: (typed: string) => string): z.ZodType<string> {
  return text()
    .transform((typed, context) => {
      try {
        return respell(typed);
      } catch (error) {
        if (!(error instanceof TextError)) throw error;
        context.addIssue({ code: 'custom', message: error.message, params: { fix: error.fix } });
        return z.NEVER;
      }
    })
    .meta({ type: ['string', 'number'] });
}

/** A dice expression. `sweep` and `tune` step it by its flat bonus. */
export function diceText(): z.ZodType<string> {
  return parsedText((typed) => formatDice(parseDice(typed)));
}
