import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { onTestFinished } from 'vitest';

/** A folder holding these files, which goes when the test ends. A concurrent test must hand in its own hook. */
export function scratch(
  files: Record<string, string | Uint8Array> = {},
  onFinished = onTestFinished,
): string {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'pommel-')));
  onFinished(() => rmSync(folder, { recursive: true, force: true }));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}
