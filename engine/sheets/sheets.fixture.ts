import { join } from 'node:path';
import { strToU8, zipSync } from 'fflate';
import { InputError } from '../errors.ts';
import { loadScenario } from '../files/load.ts';
import { scratch } from '../files/scratch.fixture.ts';
import { columnLetters } from './grid.ts';
import { summaryOf } from './reading.ts';

/** Loads a scenario that names one sheet. `more` is the rest of its YAML. */
export async function openSheet(ruleset, content, more = '', name = 'a.csv'): Promise<any> {
  const folder = scratch({
    's.yaml': `ruleset: ${ruleset.name}\nweapons: ${name}\n${more}`,
    [name]: content,
  });
  try {
    const loaded = await loadScenario(join(folder, 's.yaml'), [ruleset]);
    return {
      ...loaded,
      folder,
      weapons: loaded.draft.data.weapons,
      summary: summaryOf(loaded.sheets![0]),
      problems: [],
    };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { problems: error.message.replaceAll(join(folder, '/'), '').split('\n') };
  }
}

/** A cell is text, a number, null, or `{ xml }` for what follows its address. Style 1 is a date, 2 has the workbook's `format`, and 3 is struck out. */
function worksheet(rows, after = ''): string {
  const cell = (value, at): string => {
    if (value === null || value === '') return `<c r="${at}" s="0"/>`;
    if (typeof value === 'number') return `<c r="${at}"><v>${value}</v></c>`;
    if (typeof value === 'object') return `<c r="${value.at ?? at}" ${value.xml}</c>`;
    return `<c r="${at}" t="inlineStr"><is><t>${value.replaceAll('&', '&amp;').replaceAll('<', '&lt;')}</t></is></c>`;
  };
  const body = rows.map(
    (row, y) =>
      `<row r="${y + 1}">${row.map((value, x) => cell(value, columnLetters(x) + (y + 1))).join('')}</row>`,
  );
  return `<worksheet><sheetData>${body.join('')}</sheetData>${after}</worksheet>`;
}

/** A workbook written out by hand, so that it can hold what a writing library would not let in. */
export function workbook(
  tabs: Record<string, any[][]>,
  { after = '', hidden = [] as string[], parts = {}, format = '0' } = {},
) {
  const names = Object.keys(tabs);
  const type = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';
  const files = {
    '[Content_Types].xml': '<Types/>',
    '_rels/.rels': `<Relationships><Relationship Id="w" Type="${type}/officeDocument" Target="xl/workbook.xml"/></Relationships>`,
    'xl/workbook.xml': `<workbook xmlns:r="r"><sheets>${names.map((name, at) => `<sheet name="${name}" sheetId="${at + 1}" ${hidden.includes(name) ? 'state="hidden" ' : ''}r:id="r${at}"/>`).join('')}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${names.map((_, at) => `<Relationship Id="r${at}" Type="${type}/worksheet" Target="worksheets/sheet${at}.xml"/>`).join('')}<Relationship Id="s" Type="${type}/styles" Target="styles.xml"/></Relationships>`,
    'xl/styles.xml': `<styleSheet><numFmts><numFmt numFmtId="164" formatCode='${format}'/></numFmts><fonts><font/><font><strike/></font></fonts><cellXfs><xf numFmtId="0"/><xf numFmtId="16"/><xf numFmtId="164"/><xf numFmtId="0" fontId="1"/></cellXfs></styleSheet>`,
    ...Object.fromEntries(
      names.map((name, at) => [`xl/worksheets/sheet${at}.xml`, worksheet(tabs[name], after)]),
    ),
    ...parts,
  };
  return zipSync(Object.fromEntries(Object.entries(files).map(([path, xml]) => [path, strToU8(xml)])));
}

/** An ODS file of one tab, from the XML of its rows. */
export function odsFile(rows: string, styles = '') {
  const content = `<o:document-content><o:automatic-styles>${styles}</o:automatic-styles><o:body><t:table t:name="Arms">${rows}</t:table></o:body></o:document-content>`;
  return zipSync({ 'content.xml': strToU8(content) });
}
