import { find } from '../dom.ts';

/** The style sheet follows the system's choice of light or dark. This lets the reader overrule it. */
export function offerShades(): void {
  const [button, system, { dataset }] = [
    find('#shade'),
    matchMedia('(prefers-color-scheme: dark)'),
    document.documentElement,
  ];
  const isDark = (): boolean => (dataset.shade ? dataset.shade === 'dark' : system.matches);
  const relabel = (): void => {
    button.textContent = isDark() ? 'Light' : 'Dark';
  };
  system.onchange = relabel;
  button.onclick = () => {
    dataset.shade = isDark() ? 'light' : 'dark';
    relabel();
  };
  relabel();
}
