/** Labelled form controls. There is no `<form>`: a sandboxed frame would not submit one. */
import { html } from 'lit';
import type { TemplateResult } from 'lit';

export function selectField(
  label: string,
  choices: readonly (readonly [value: string, label: string])[],
  chosen: unknown,
  set: (value: string) => void,
): TemplateResult {
  const options = choices.map(
    ([value, text]) =>
      html`<option value=${value} .selected=${value === `${chosen}`}>${text}</option>`,
  );
  return field(
    label,
    html`<select @change=${(event: Event) => set(inputOf(event).value)}>
      ${options}
    </select>`,
  );
}

export function checkField(label: string, on: boolean, set: (on: boolean) => void): TemplateResult {
  return field(
    label,
    html`<input
      type="checkbox"
      .checked=${on}
      @change=${(event: Event) => set(inputOf(event).checked)}
    />`,
  );
}

/** For a number or a list of them. The text goes out as typed, to the one reader of options. */
export function textField(
  label: string,
  { type, min, max }: { type: string; min: number; max: number },
  value: unknown,
  set: (text: string) => void,
): TemplateResult {
  return field(
    html`${label} <small>${min}–${max}</small>`,
    html`<input
      inputmode=${type === 'whole' ? 'numeric' : 'text'}
      .value=${`${value}`}
      @input=${(event: Event) => set(inputOf(event).value)}
    />`,
  );
}

export function inputOf(event: Event): HTMLInputElement {
  return event.target as HTMLInputElement;
}

function field(label: unknown, control: TemplateResult): TemplateResult {
  return html`<label class="field"><span>${label}</span>${control}</label>`;
}
