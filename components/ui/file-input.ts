/** A button that takes files from a person. */
import { html, type TemplateResult } from 'lit';
import { inputOf } from './fields.js';

export function fileButton(
  label: string,
  accept: string,
  take: (files: File[]) => void,
  { multiple = true, folder = false } = {},
): TemplateResult {
  const pick = ({ currentTarget }: Event): void =>
    ((currentTarget as Element).previousElementSibling as HTMLElement).click();
  const picked = (event: Event): void => {
    const input = inputOf(event);
    take([...(input.files ?? [])]);
    // Otherwise the same file, corrected, could not be chosen again.
    input.value = '';
  };
  return html`<input
      type="file"
      hidden
      ?multiple=${multiple}
      ?webkitdirectory=${folder}
      accept=${accept}
      @change=${picked}
    />
    <button @click=${pick}>${label}</button>`;
}
