import type { Attribute } from './xml.ts';

export interface OdsStyle {
  parent?: string | undefined;
  struck?: boolean;
  raised?: boolean;
  hidden?: boolean;
}

/** The styles of an ODS file, as far as they bear on what its cells say. */
export class OdsStyles {
  private readonly styles = new Map<string, OdsStyle>();
  private current: OdsStyle = {};

  /** Takes in an element, if it is part of a style. */
  open(element: string, attribute: Attribute): void {
    if (element.endsWith('style')) {
      this.current = { parent: attribute('parent-style-name') };
      if (element === 'style') this.styles.set(`${attribute('family')} ${attribute('name')}`, this.current);
    } else if (element === 'table-properties') this.current.hidden = attribute('display') === 'false';
    else if (element === 'text-properties') {
      const line = attribute('text-line-through-style') ?? attribute('text-line-through-type');
      const position = attribute('text-position');
      if (line) this.current.struck = line !== 'none';
      if (position) this.current.raised = /^(?:super|[1-9])/.test(position);
    }
  }

  /** What a style says of one property, itself or through its parents. */
  get(
    family: string,
    name: string | undefined,
    property: 'struck' | 'raised' | 'hidden',
  ): boolean | undefined {
    // The depth limit guards against a loop of parents.
    for (let depth = 0, next = name; next !== undefined && depth < 20; depth++) {
      const style = this.styles.get(`${family} ${next}`);
      if (style?.[property] !== undefined) return style[property];
      next = style?.parent;
    }
    return undefined;
  }
}
