import { strFromU8, Unzip, UnzipInflate } from 'fflate';
import { InputError } from '../errors.ts';
import { LIMITS } from '../limits.ts';

/** Small enough that one slice cannot unpack to much more than 16 MB. */
const SLICE = 1 << 14;
const MOST_PARTS = 10_000;

/** The XML parts of a workbook, by path. It counts what comes out, because the sizes in a zip can lie. */
export function unpack(bytes: Uint8Array, file: string): Map<string, Uint8Array> {
  const parts = new Map<string, Uint8Array>();
  let [size, count, open] = [0, 0, 0];
  const zip = new Unzip((entry) => {
    count++;
    if (!/\.(?:xml|rels)$/.test(entry.name)) return;
    const chunks: Uint8Array<ArrayBuffer>[] = [];
    open++;
    entry.ondata = (error, chunk, isLast): void => {
      if (error) throw error;
      size += chunk.length;
      chunks.push(chunk);
      if (!isLast) return;
      const whole = new Uint8Array(chunks.reduce((sum, { length }) => sum + length, 0));
      let at = 0;
      for (const one of chunks.splice(0)) {
        whole.set(one, at);
        at += one.length;
      }
      parts.set(entry.name, whole);
      open--;
    };
    entry.start();
  });
  zip.register(UnzipInflate);
  for (let at = 0; at < bytes.length; at += SLICE) {
    zip.push(bytes.subarray(at, at + SLICE), at + SLICE >= bytes.length);
    if (size > LIMITS.unpackedBytes || count > MOST_PARTS) {
      throw new InputError({
        place: file,
        message: 'this workbook unpacks to too much',
        fix: `The limit is ${LIMITS.unpackedBytes / 1024 / 1024} MB. Copy the weapons to a workbook of their own.`,
      });
    }
  }
  if (open > 0) throw new Error('the zip is cut off');
  return parts;
}

export function partText(parts: ReadonlyMap<string, Uint8Array>, path: string): string {
  const part = parts.get(path);
  if (!part) throw new Error(`there is no ${path}`);
  return strFromU8(part);
}
