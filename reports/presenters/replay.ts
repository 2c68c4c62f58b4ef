import type { Face } from '../../engine/dice/pool.ts';
import type { Roll } from '../../engine/dice/watched-dice.ts';
import type { DuelEvent, DuelRecord } from '../../engine/duel/replay.ts';
import type { Way } from '../../engine/duel/types.ts';
import type { ReplayResult } from '../../engine/studies/replay.ts';
import { counted } from '../format.ts';
import { labeler, sideLabels } from '../names.ts';
import type { Report } from '../report.ts';

const RULE_WIDTH = 8;

/** `[6 2 4]`, or `[6, 2 dropped, 4]` if anything became of a die. */
function formatFaces(faces: readonly Face[]): string {
  const told = faces.map(({ face, marks }) => (marks ? `${face} ${marks.join(' and ')}` : face));
  return `[${told.join(faces.some(({ marks }) => marks) ? ', ' : ' ')}]`;
}

function formatRoll({ dice, faces, total, pools }: Roll): string {
  if (dice === 'random') return `random = ${Math.floor(total * 1e6) / 1e6}`;
  const thrown = pools?.map((pool) => pool.faces) ?? [faces.map((face) => ({ face }))];
  return `${dice} ${thrown.map(formatFaces).join(' ')} = ${total}`;
}

/** What stands behind a step: how its number was made up, and the dice that were rolled. */
export function workings({ terms, total, rolls }: DuelEvent): string[] {
  const sum = terms?.map(({ label, value, rule }, at) => {
    const size = at === 0 ? value : `${value < 0 ? '-' : '+'} ${Math.abs(value)}`;
    return `${size} ${label}${rule ? ` (${rule})` : ''}`;
  });
  const reckoning = sum?.length
    ? [
        `${sum.join(' ')}${total === undefined || (sum.length === 1 && total === terms?.[0].value) ? '' : ` = ${total}`}`,
      ]
    : [];
  return [
    ...reckoning,
    ...rolls.filter(({ dice, faces }) => faces.length > 0 || dice === 'random').map(formatRoll),
  ];
}

function narrate(events: readonly DuelEvent[]): string {
  const lines: string[] = [];
  let round = 0;
  for (const event of events) {
    if (event.round !== round) lines.push(`${lines.length > 0 ? '\n' : ''}Round ${event.round}`);
    round = event.round;
    lines.push(`  ${event.rule.padEnd(RULE_WIDTH - 1)} ${event.text}`);
    const behind = workings(event);
    if (behind.length > 0) lines.push(`${' '.repeat(RULE_WIDTH + 4)}${behind.join(';  ')}`);
  }
  return lines.join('\n');
}

export function tellEnding(
  { winner, way, rounds, first }: DuelRecord,
  [a, b]: readonly string[],
  ways: readonly Way[] = [],
): string {
  const wins = ['wins', ...ways.filter(({ name }) => name === way).map(({ label }) => label)].join(' ');
  const ending = { a: `${a} ${wins}`, b: `${b} ${wins}`, draw: 'It is a draw', timeout: 'It is a timeout' }[
    winner
  ];
  return `${ending} after ${counted(rounds, 'round')}. ${first === 'a' ? a : b} moved first.`;
}

export function presentReplay(result: ReplayResult): Report {
  const [a, b] = sideLabels(labeler(result), result);
  return {
    title: `${a} against ${b}, duel ${result.duel}`,
    subtitle: `${result.ruleset}, seed ${result.seed}`,
    findings: [tellEnding(result, [a, b], result.definitions.ways)],
    sections: [{ title: 'Die by die', citesRules: true, listing: narrate(result.events) }],
  };
}
