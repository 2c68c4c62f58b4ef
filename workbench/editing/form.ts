import { sectionsOf } from '../../engine/scenario/draft.ts';
import { valueAt } from '../../engine/scenario/places.ts';
import { resolve } from '../../engine/scenario/resolve.ts';
import type { Path } from '../../engine/scenario/ruleset.ts';
import { catalogOf } from '../../engine/scenario/scenario.ts';
import { sentenceCase } from '../../reports/format.ts';
import { html } from '../../reports/page/markup.ts';
import { namesHeld } from '../../reports/presenters/method.ts';
import { find, make } from '../dom.ts';
import type { Changes } from './changes.ts';
import { Control } from './control.ts';
import { type Field, fieldsOf } from './fields.ts';

/** A section with more entries than this starts with all of them folded. */
const MOST_UNFOLDED = 2;

/** A fold whose content is made when it is first opened. */
function fold(kind: string, title: string, isOpen: boolean, content: () => Element[]): HTMLElement {
  const details = make<HTMLDetailsElement>(
    html`<details class="${kind}"><summary>${title}</summary><div></div></details>`,
  );
  const body = find('div', details);
  details.ontoggle = () => {
    if (body.childElementCount === 0) body.append(...content());
  };
  details.open = isOpen;
  if (isOpen) body.append(...content());
  return details;
}

/** The controls of everything in a scenario that a ruleset describes. */
export class Form {
  readonly element = make(html`<div class="form"></div>`);
  private readonly controls: Control[] = [];
  private readonly changes: Changes;
  private readonly onChange: () => void;

  constructor(changes: Changes, onChange: () => void) {
    this.changes = changes;
    this.onChange = onChange;
    const { ruleset } = changes.published;
    const scenario = resolve(changes.published);
    const first = changes.published.data.roster ? ['weapons', 'fighters'] : ['fighters'];
    const held = namesHeld(scenario);
    for (const [at, section] of [...new Set([...first, ...sectionsOf(ruleset)])].entries()) {
      const entries = Object.entries(catalogOf(scenario, section));
      const inPlay = entries.filter(([name]) => section === 'fighters' || held.has(name));
      const spare = entries.filter((entry) => !inPlay.includes(entry));
      const isFew = inPlay.length <= MOST_UNFOLDED;
      const folds = (some: typeof entries, isOpen: boolean): Element[] =>
        some.map(([name, { label }]) =>
          fold('entry', label || name, isOpen, () => this.subject([section, name])),
        );
      const content = (): Element[] => [
        ...folds(inPlay, isFew),
        ...(spare.length > 0
          ? [fold('spare', `${spare.length} more`, false, () => folds(spare, false))]
          : []),
      ];
      if (entries.length > 0)
        this.element.append(fold('group', sentenceCase(section), at === 0 || (at === 1 && isFew), content));
    }
    for (const section of ['rules', 'arena'] as const) {
      if (Object.keys(ruleset[section]?.shape ?? {}).length > 0)
        this.element.append(
          fold('group settings', sentenceCase(section), false, () => this.subject([section])),
        );
    }
  }

  refresh(): void {
    for (const control of this.controls) control.refresh();
  }

  /** The values that the scenario has, and then a fold with those that it leaves unset. */
  private subject(path: Path): Element[] {
    const { published } = this.changes;
    const scenario = resolve(published);
    const controlOf = (field: Field): Element => {
      const control = new Control(
        field,
        path.length,
        valueAt(scenario, field.path),
        this.changes,
        this.onChange,
      );
      this.controls.push(control);
      return control.element;
    };
    const fields = fieldsOf(published, scenario, path);
    const unset = fields.filter((field) => valueAt(scenario, field.path) === undefined);
    return [
      ...fields.filter((field) => !unset.includes(field)).map(controlOf),
      ...(unset.length > 0
        ? [fold('unset', `${unset.length} unset`, false, () => unset.map(controlOf))]
        : []),
    ];
  }
}
