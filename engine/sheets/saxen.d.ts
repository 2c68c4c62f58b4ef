// The package ships no types. This is the part of it that xml.ts uses.
declare module 'saxen' {
  type Decode = (text: string) => string;
  export class Parser {
    on(
      event: 'openTag',
      hook: (name: string, attributes: () => Record<string, string>, decode: Decode) => void,
    ): void;
    on(event: 'closeTag' | 'text', hook: (nameOrText: string, decode: Decode) => void): void;
    parse(xml: string): void;
  }
}
