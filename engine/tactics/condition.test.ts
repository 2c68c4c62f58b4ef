import fc from 'fast-check';
import { expect, test } from 'vitest';
import { TextError } from '../typed-text.ts';
import { compileCondition } from './condition.ts';

const facts = {
  hp: { about: '', number: () => 5 },
  'foe.hp': { about: '', number: () => 8 },
  stunned: { about: '', flag: () => false },
  posture: { about: '', words: ['standing', 'lying'], word: () => 1 },
};

test.each([
  ['hp < foe.hp', true],
  ['hp >= 5 and not stunned', true],
  ['foe.hp - hp - 1 == 2', true],
  ['hp > -1', true],
  ['stunned and hp > 9 or hp = 5', true],
  ['stunned and (hp > 9 or hp = 5)', false],
  ['!stunned && HP != 5', false],
  ['posture is lying', true],
  ['posture is not lying', false],
  ['posture != standing', true],
])('%s is %s', (text, truth) => {
  expect(compileCondition(text, facts)(null)).toBe(truth);
});

test.each([
  ['stuned', 'unknown condition "stuned"', 'Did you mean "stunned"?'],
  ['posture == lieing', 'posture is never "lieing"', 'Did you mean "lying"?'],
  ['hp', 'expected a comparison', 'A condition reads like'],
  ['process.exit(1)', 'unknown condition "process.exit"', 'Choose from'],
  ['constructor', 'unknown condition "constructor"', 'Choose from'],
])('%s is refused', (text, message, fix) => {
  expect(() => compileCondition(text, facts)).toThrow(
    expect.objectContaining({ message: expect.stringContaining(message), fix: expect.stringContaining(fix) }),
  );
});

test('any text gives a condition or a clear error', () => {
  const word = fc.constantFrom(...'hp stunned posture lying and or not ( ) < == - + 3'.split(' '));
  const text = fc.oneof(
    fc.string({ unit: 'binary' }),
    fc.array(word).map((words) => words.join(' ')),
  );
  fc.assert(
    fc.property(text, (typed) => {
      try {
        return typeof compileCondition(typed, facts)(null) === 'boolean';
      } catch (error) {
        return error instanceof TextError;
      }
    }),
    { seed: 1, numRuns: 3000, examples: [['('.repeat(1000)], ['('.repeat(100_000)]] },
  );
});
