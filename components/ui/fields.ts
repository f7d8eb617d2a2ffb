/** Labelled form controls. There is no `<form>`: a sandboxed frame would not submit one. */
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';

/** `error` is shown under the field. */
export function selectField(
  label: string,
  choices: readonly (readonly [value: string, label: string])[],
  chosen: unknown,
  set: (value: string) => void,
  error?: string,
): TemplateResult {
  const options = choices.map(
    ([value, text]) =>
      html`<option value=${value} .selected=${live(value === `${chosen}`)}>${text}</option>`,
  );
  const select = html`<select
    aria-invalid=${!!error}
    @change=${(event: Event) => set(inputOf(event).value)}
  >
    ${options}
  </select>`;
  return field(label, select, error);
}

export function checkField(
  label: string,
  on: boolean,
  set: (on: boolean) => void,
  error?: string,
): TemplateResult {
  return field(
    label,
    html`<input
      type="checkbox"
      aria-invalid=${!!error}
      .checked=${live(on)}
      @change=${(event: Event) => set(inputOf(event).checked)}
    />`,
    error,
  );
}

/** For a number or a list of them. The text goes out as typed, to the one reader of options. */
export function textField(
  label: string,
  { type, min, max }: { type: string; min: number; max: number },
  value: unknown,
  set: (text: string) => void,
  error?: string,
): TemplateResult {
  const input = html`<input
    inputmode=${type === 'whole' ? 'numeric' : 'text'}
    aria-invalid=${!!error}
    .value=${`${value}`}
    @input=${(event: Event) => set(inputOf(event).value)}
  />`;
  return field(html`${label} <small>${min}–${max}</small>`, input, error);
}

export function inputOf(event: Event): HTMLInputElement {
  return event.target as HTMLInputElement;
}

function field(label: unknown, control: TemplateResult, error?: string): TemplateResult {
  return html`<label class="field"><span>${label}</span>${control}</label>
    ${error ? html`<p class="problem" role="alert">${error}</p>` : nothing}`;
}

/** For the `focus` of a text that is there to be copied. */
export function selectAll(event: Event): void {
  inputOf(event).select();
}
