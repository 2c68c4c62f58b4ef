import { readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratch } from './scratch.fixture.ts';
import { checkWritable, writeFiles } from './write.ts';

test('when one file cannot be finished, none is replaced', async () => {
  const folder = scratch({ first: 'old', second: 'old' });
  function* breaksOff() {
    yield 'half';
    throw Object.assign(new Error(), { code: 'ENOSPC' });
  }
  const files = new Map<string, any>([
    [join(folder, 'first'), 'new'],
    [join(folder, 'second'), breaksOff()],
  ]);
  await expect(writeFiles(files)).rejects.toThrow('the disk is full');
  expect(readdirSync(folder).map((name) => readFileSync(join(folder, name), 'utf8'))).toEqual(['old', 'old']);
});

test('an input is not written over, by any name', async () => {
  const folder = scratch({ 'real/input': 'mine' });
  symlinkSync(join(folder, 'real'), join(folder, 'link'));
  const inputs = [join(folder, 'real/input')];
  await expect(writeFiles(new Map([[join(folder, 'link/input'), '']]), { inputs })).rejects.toThrow(
    'this is an input',
  );
});

test('trying a folder leaves nothing behind', async () => {
  const folder = scratch({ file: '' });
  await checkWritable([join(folder, 'new/deeper/result.json')]);
  await expect(checkWritable([join(folder, 'file/result.json')])).rejects.toThrow('a file is in the way');
  expect(readdirSync(folder)).toEqual(['file']);
});
