/** The two ways to take files from a person: a button, and a drop. */
import { html, type TemplateResult } from 'lit';
import { inputOf } from './fields.js';

type TakeFiles = (files: File[]) => void;

export function fileButton(
  label: string,
  accept: string,
  take: TakeFiles,
  { multiple = true } = {},
): TemplateResult {
  const pick = ({ currentTarget }: Event): void =>
    ((currentTarget as Element).previousElementSibling as HTMLElement).click();
  const picked = (event: Event): void => {
    const input = inputOf(event);
    take([...(input.files ?? [])]);
    // Otherwise the same file, corrected, could not be chosen again.
    input.value = '';
  };
  return html`<input type="file" hidden ?multiple=${multiple} accept=${accept} @change=${picked} />
    <button @click=${pick}>${label}</button>`;
}

/** A listener for both `dragover` and `drop`. Dragged text is left alone. */
export function fileDrop(take: TakeFiles): (event: DragEvent) => void {
  return (event) => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    if (event.type === 'drop') take([...event.dataTransfer.files]);
  };
}
