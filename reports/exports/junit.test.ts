import { expect, test } from 'vitest';
import { check } from '../../library/check.ts';
import { roster } from '../scenarios.fixture.ts';
import { junitOf } from './junit.ts';

test("JUnit has the attributes that Jenkins's junit-10 schema asks for, and none that it refuses", async () => {
  const bands = [
    [0, 1],
    [0.99, 1],
  ];
  const scenario = roster(['axe', 'club'], { expect: bands.map((between) => ({ between })), duels: 2000 });
  const xml = junitOf(await check(scenario, { workers: 1 }), [1234.56789]);
  expect(xml).toContain('<testsuites name="pommel check" tests="2" failures="1" errors="0" time="1234.568">');
  expect(xml).toContain(
    '<testsuite name="scenario 1" tests="2" failures="1" errors="0" time="1234.568" skipped="0">',
  );
  expect(xml.match(/<testcase classname="scenario 1" name="[^"]+" time="617.284">/g)).toHaveLength(2);
});
