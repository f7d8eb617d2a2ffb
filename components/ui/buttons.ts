import { html, nothing, type TemplateResult } from 'lit';

export interface Action {
  label: string;
  run(): void;
  /** An SVG path, stroked in a 24 x 24 box. */
  icon?: string;
  /** Makes it a toggle. */
  pressed?: boolean;
  disabled?: boolean;
  /** For an action of the menu: it goes on the toolbar if that has room, or in the list for learners. */
  place?: 'toolbar' | 'learners';
}

export const ICONS = {
  newGame: 'M12 5v14M5 12h14',
  menu: 'M4 7h16M4 12h16M4 17h16',
  close: 'M6 6l12 12M18 6 6 18',
  help: 'M8.5 9a3.5 3.5 0 1 1 5.3 3c-1.2.7-1.8 1.4-1.8 2.5M12 18.5v.1',
  settings: 'M4 8h9m4 0h3M4 16h3m4 0h9M15 5v6M9 13v6',
  results: 'M3 20h18M9 20V5h6v15M4 20v-9h5m6 3h5v6',
  sound: 'M4 10v4h3l5 4V6l-5 4zM16 9q2 3 0 6m3-9q4 6 0 12',
  muted: 'M4 10v4h3l5 4V6l-5 4zM16 10l4 4m0-4-4 4',
  fullScreen: 'M4 9V4h5m6 0h5v5m0 6v5h-5m-6 0H4v-5',
  exit: 'M10 4H5v16h5m0-8h10m-4-4 4 4-4 4',
  hint: 'M10 21h4m-4.5-4h5c0-3 3.5-3.5 3.5-8a6 6 0 0 0-12 0c0 4.5 3.5 5 3.5 8',
  play: 'M8 5v14l11-7z',
  pause: 'M9 5v14m6-14v14',
  back: 'M14 6l-6 6 6 6',
  forward: 'M10 6l6 6-6 6',
  lock: 'M6 11h12v9H6zm2.5 0V8a3.5 3.5 0 0 1 7 0v3',
  cup: 'M8 4h8v6a4 4 0 0 1-8 0zM8 6H4q0 5 4 5m8-5h4q0 5-4 5m-4 3v5m-4 1h8',
  share: 'M12 15V4M8 8l4-4 4 4M6 12v8h12v-8',
  flag: 'M6 21V4h12l-3 4 3 4H6',
};

export function icon(path: string): TemplateResult {
  return html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${path} /></svg>`;
}

/**
 * A button with its label shown, or with the class `tool` its icon alone. A disabled one keeps
 * the focus, which the `disabled` attribute would drop.
 */
export function button(action: Action, classes = ''): TemplateResult {
  const { label, icon: path, pressed, disabled } = action;
  const iconOnly = classes.includes('tool') ? label : undefined;
  return html`<button
    class=${classes}
    title=${iconOnly ?? nothing}
    aria-label=${iconOnly ?? nothing}
    aria-pressed=${pressed ?? nothing}
    aria-disabled=${disabled || nothing}
    @click=${() => disabled || action.run()}
  >
    ${path && icon(path)}${iconOnly ? nothing : label}
  </button>`;
}
