import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';

const RULE_ROW = /^\| *([A-Z]\d+(?:(?:, | to )[A-Z]\d+)*) *\| *(.+?) *(?<!\\)\|/gm;

/** `M1, M3` or `M16 to M19`, as a list. */
function idsIn(cell: string): string[] {
  return cell.split(', ').flatMap((part) => {
    const [first, last = first] = part.split(' to ').map((id) => Number(id.slice(1)));
    return Array.from({ length: last - first + 1 }, (_, at) => `${part[0]}${first + at}`);
  });
}

/** What each rule id of a shipped game stands for, from the tables in its page of the manual. */
export async function ruleTexts(game: string): Promise<Record<string, string>> {
  const page = `docs/${game}.md`;
  const manual = existsSync(page) ? await readFile(page, 'utf8') : '';
  const rows = [...manual.matchAll(RULE_ROW)].flatMap(([, cell, text]) =>
    idsIn(cell).map((id) => [id, `${text.replace(/`|\[|\]\([^)]*\)/g, '')}.`]),
  );
  return Object.fromEntries(rows);
}
