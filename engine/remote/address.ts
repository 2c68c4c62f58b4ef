import { isIP } from 'node:net';
import type { RedisOptions } from 'ioredis';
import { InputError } from '../errors.ts';

/** A parsed Redis URL. ioredis is never given the text, because it would connect to `REDISS://` without TLS. */
export interface Address {
  /** The URL as it may be shown: without the user and the password. */
  readonly label: string;
  readonly options: Pick<RedisOptions, 'host' | 'port' | 'db' | 'username' | 'password' | 'tls'>;
}

const DEFAULT_PORT = 6379;

/** Throws if the text is no URL, or has a broken percent-encoding. */
function read(text: string): Address | undefined {
  const { protocol, username, password, host, hostname, port, pathname, search, hash } = new URL(text.trim());
  // With a stray `/`, `?` or `#` in a password, part of it would be read as the host, and then printed.
  if (!/^rediss?:$/.test(protocol) || !hostname || !/^\/?\d*$/.test(pathname) || search || hash)
    return undefined;
  const name = hostname.replace(/^\[|\]$/g, '');
  return {
    label: `${protocol}//${host}${pathname}`,
    options: {
      host: name,
      port: port === '' ? DEFAULT_PORT : Number(port),
      db: Number(pathname.slice(1)),
      username: decodeURIComponent(username),
      password: decodeURIComponent(password),
      // Hosted servers tell their customers apart by the server name. TLS does not allow an IP address there.
      ...(protocol === 'rediss:' && { tls: isIP(name) ? {} : { servername: name } }),
    },
  };
}

export function parseAddress(text: string): Address {
  try {
    const address = read(text);
    if (address) return address;
  } catch {
    // The parser's error is dropped, because it would quote the password.
  }
  throw new InputError({
    place: '--redis',
    message: 'this is not a Redis URL',
    fix: 'Write it like redis://host:6379 or rediss://user:password@host:6379/0, with any / ? # % in the password percent-encoded.',
  });
}
