import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';

/** Text is usually half typed, so it is applied only after a pause, on Enter, or when the box loses focus. */
const PAUSE_MILLISECONDS = 400;

interface Props {
  readonly value: string;
  readonly isLong: boolean;
  readonly attributes: Readonly<Record<string, string | boolean | undefined>>;
  onValue(text: string): void;
  /** For the up and down arrow keys. */
  readonly onStep: ((by: number) => void) | undefined;
}

export function TextBox({ value, isLong, attributes, onValue, onStep }: Props): VNode {
  /**
   * What the reader has typed. It is shown in place of `value` until the box loses focus, so that the text is
   * not normalized while they type.
   */
  const [typed, setTyped] = useState<string>();
  const pending = useRef<{ text?: string; timer?: ReturnType<typeof setTimeout>; onValue: Props['onValue'] }>(
    { onValue },
  ).current;
  pending.onValue = onValue;
  const commit = (): void => {
    const { text, timer } = pending;
    clearTimeout(timer);
    pending.text = undefined;
    if (text !== undefined) pending.onValue(text.trim().replace(/\s*\n\s*/g, ' '));
  };
  const finish = (): void => {
    commit();
    setTyped(undefined);
  };
  // Applies any pending text if the box is removed.
  useLayoutEffect(() => commit, []);

  const common = {
    ...attributes,
    value: typed ?? value,
    placeholder: 'not set',
    spellcheck: false,
    autocapitalize: 'off' as const,
    onBlur: finish,
    onInput({ currentTarget, isComposing }: InputEvent & { currentTarget: { value: string } }): void {
      setTyped(currentTarget.value);
      clearTimeout(pending.timer);
      pending.text = currentTarget.value;
      // An empty box would unset the value, but usually the reader is about to type another, so it waits.
      if (pending.text.trim() !== '' && !isComposing) pending.timer = setTimeout(commit, PAUSE_MILLISECONDS);
    },
    onKeyDown(event: KeyboardEvent): void {
      const by = { ArrowUp: 1, ArrowDown: -1 }[event.key];
      if (event.isComposing || !(event.key === 'Enter' || (by && onStep && pending.text === undefined)))
        return;
      event.preventDefault();
      finish();
      if (by) onStep?.(by);
    },
  };
  return isLong ? (
    <textarea rows={Math.min(8, Math.ceil(value.length / 32))} {...common} />
  ) : (
    <input type="text" {...common} />
  );
}
