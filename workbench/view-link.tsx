import type { ComponentChildren, VNode } from 'preact';
import { usePage } from './context.ts';
import type { PageState } from './state.ts';

interface Props {
  readonly to: PageState;
  readonly class?: string;
  readonly isCurrent?: boolean;
  readonly children: ComponentChildren;
}

/** A link to another view. It is a real link, so it also opens in a new tab. */
export function ViewLink({ to, class: kind, isCurrent, children }: Props): VNode {
  const { store } = usePage();
  const follow = (event: MouseEvent): void => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    store.visit(to);
  };
  return (
    <a href={store.linkTo(to)} class={kind} aria-current={isCurrent ? 'page' : undefined} onClick={follow}>
      {children}
    </a>
  );
}
