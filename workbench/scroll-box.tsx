import type { ComponentProps, Ref, VNode } from 'preact';

type Props = ComponentProps<'div'> & { readonly label: string; readonly boxRef?: Ref<HTMLDivElement> };

/** A box that may scroll. It takes the focus, so that the keyboard can scroll it too. */
export function ScrollBox({ label, boxRef, ...props }: Props): VNode {
  // biome-ignore lint/a11y/noNoninteractiveTabindex lint/a11y/useSemanticElements: see above. A fieldset is for forms.
  return <div class="scroll" {...props} ref={boxRef} tabIndex={0} role="group" aria-label={label} />;
}
