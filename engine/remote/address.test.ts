import { expect, test } from 'vitest';
import { parseAddress } from './address.ts';

const PLAIN = { host: 'host', port: 6379, db: 0, username: '', password: '' };

test.each([
  ['\u3000redis://host/\n', 'redis://host/', PLAIN],
  ['Rediss://host', 'rediss://host', { ...PLAIN, tls: { servername: 'host' } }],
  ['rediss://[::1]:7000/2', 'rediss://[::1]:7000/2', { ...PLAIN, host: '::1', port: 7000, db: 2, tls: {} }],
  ['redis://me:a:b@c%2F@host', 'redis://host', { ...PLAIN, username: 'me', password: 'a:b@c/' }],
])('%j is shown as %s', (url, label, options) => {
  expect(parseAddress(url)).toEqual({ label, options });
});

test.each([
  ' ',
  'host:6379',
  'https://:secret@host',
  'redis://:secret%ff@host',
  'redis://:secret%@host',
  'redis://me:12/secret@host',
  'redis://:secret@host?tls=true',
  'redis://:secret@host:99999',
])('%j is refused, and not quoted', (url) => {
  expect(() => parseAddress(url)).toThrow(/^--redis: this is not a Redis URL(?!.*secret)/);
});
