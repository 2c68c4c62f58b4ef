import { readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { basename, join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { scratch } from './scratch.fixture.ts';
import { tempBeside } from './temporary.ts';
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
  await expect(writeFiles([...files])).rejects.toThrow('the disk is full');
  expect(readdirSync(folder).map((name) => readFileSync(join(folder, name), 'utf8'))).toEqual(['old', 'old']);
});

test('an input is not written over, by any name', async () => {
  const folder = scratch({ 'real/input': 'mine' });
  symlinkSync(join(folder, 'real'), join(folder, 'link'));
  const inputs = [join(folder, 'real/input')];
  await expect(checkWritable([join(folder, 'link/input')], inputs)).rejects.toThrow('this file is an input');
});

test('trying a folder leaves nothing behind', async () => {
  const folder = scratch({ file: '' });
  await checkWritable([join(folder, 'new/deeper/result.json')]);
  await expect(checkWritable([join(folder, 'file/result.json')])).rejects.toThrow('a file is in the way');
  expect(readdirSync(folder)).toEqual(['file']);
});

test('when one file cannot be put in place, those before it are put back', async () => {
  const folder = scratch({ replaced: 'old', removed: 'old', 'blocked/by-this': '' });
  const steps = Object.entries({ replaced: 'new', removed: null, added: 'new', blocked: 'new', last: 'new' });
  await expect(writeFiles(steps.map(([name, text]) => [join(folder, name), text]))).rejects.toThrow(
    /blocked: cannot write it.*is unchanged/,
  );
  expect(readdirSync(folder)).toEqual(['blocked', 'removed', 'replaced']);
  expect(readFileSync(join(folder, 'replaced'), 'utf8')).toBe('old');
});

test('temporary files are cleared, unless a run may still need them', async () => {
  const id = '0f8fad5b-d9cb-469f-a165-70867728950e';
  const [running, elsewhere] = [basename(tempBeside('x')), `.pommel-00000000.1-${id}.tmp`];
  const folder = scratch({ [`.pommel-${id}.tmp`]: '', [running]: '', [elsewhere]: '', '.pommel-my.tmp': '' });
  const write = () => writeFiles([[join(folder, 'file'), '']]);
  await write();
  expect(new Set(readdirSync(folder))).toEqual(new Set([running, elsewhere, '.pommel-my.tmp', 'file']));
  vi.setSystemTime(Date.now() + 2 * 3600 * 1000);
  onTestFinished(() => void vi.useRealTimers());
  await write();
  expect(readdirSync(folder)).toEqual(['.pommel-my.tmp', 'file']);
});
