/// <reference path="./saxen.d.ts" />
import { Parser } from 'saxen';

/** Gives one of an element's attributes, by its name without the namespace prefix. */
export type Attribute = (name: string) => string | undefined;

export interface XmlVisitor {
  open(element: string, attribute: Attribute): void;
  close?(element: string): void;
  text?(text: string): void;
}

const local = (name: string): string => name.slice(name.indexOf(':') + 1);

/** Walks through XML without building a tree. Names come without their prefixes. Throws if it is malformed. */
export function walkXml(xml: string, visitor: XmlVisitor): void {
  const parser = new Parser();
  parser.on('openTag', (element, attributes, decode) =>
    visitor.open(local(element), (name) => {
      const all = attributes();
      for (const key in all) if (key.endsWith(name) && local(key) === name) return decode(all[key]);
      return undefined;
    }),
  );
  if (visitor.close) parser.on('closeTag', (element) => visitor.close?.(local(element)));
  if (visitor.text) parser.on('text', (text, decode) => visitor.text?.(decode(text)));
  parser.parse(xml);
}
