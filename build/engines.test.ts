import { subset } from 'semver';
import { expect, test } from 'vitest';
import manifest from '../package.json' with { type: 'json' };
import lock from '../package-lock.json' with { type: 'json' };

test('every Node version that Pommel admits is admitted by each of its dependencies', () => {
  // Development packages count too: some are compiled in, and a git install runs the others.
  const refusing = Object.entries<any>(lock.packages).filter(
    ([, { engines, optional }]) => !optional && !subset(manifest.engines.node, engines?.node ?? '*'),
  );
  expect(refusing.map(([name, { engines }]) => `${name}: ${engines.node}`)).toEqual([]);
});
