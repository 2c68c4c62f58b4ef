/** What the terms that several reports use mean, for the `about` of a column. */
export const TERMS = {
  strength:
    'Wins plus half of the draws and timeouts, averaged over all of its foes. 50% is even with the field.',
  score: 'Wins plus half of the draws and timeouts. 50% is an even matchup.',
  points: 'A difference of two rates, in percentage points: from 40% to 45% is +5.',
  verdict:
    'Whether the change is too large to be the luck of the dice, allowing for how many differences were tested.',
} as const;
