import { copyText } from '../../platform/index.js';

const LABELS = { ready: 'Copy', copied: 'Copied', copyByHand: 'Selected: copy it' };

export function addCopyButton(sample: Element): void {
  const code = sample.querySelector('code') as Element;
  const button = Object.assign(document.createElement('button'), { ariaLive: 'polite' });
  const reset = (): unknown => (button.textContent = LABELS.ready);
  button.onclick = async (): Promise<void> => {
    const result = await copyText(code.textContent);
    if (result === 'copyByHand') getSelection()?.selectAllChildren(code);
    button.textContent = LABELS[result];
  };
  button.onblur = button.onmouseleave = reset;
  reset();
  sample.prepend(button);
}
