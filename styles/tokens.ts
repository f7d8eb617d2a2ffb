import { css } from 'lit';

/** The short names are internal. A page sets the `--recess-` ones, on the element or above it. */
export const tokens = css`
  .frame {
    /* Nothing but custom properties is inherited from the page, whatever it sets. */
    all: initial;
    visibility: inherit;
    direction: ltr;
    color-scheme: light dark;
    --paper: var(--recess-background, light-dark(#fffdf8, #171d2b));
    --ink: var(--recess-text, light-dark(#1f2740, #e9edf7));
    --accent: var(--recess-accent, light-dark(#2450c8, #8fb2ff));
    --on-accent: var(--recess-on-accent, light-dark(#fff, #0e1730));
    --radius: var(--recess-radius, 14px);
    --soft: color-mix(in srgb, var(--ink) 74%, var(--paper));
    --line: color-mix(in srgb, var(--ink) 18%, var(--paper));
    --wash: color-mix(in srgb, var(--ink) 7%, var(--paper));
    --danger: light-dark(#b3261e, #ff9f94);
    color: var(--ink);
    font: 15px/1.4 var(--recess-font, system-ui, sans-serif);
  }

  .frame.light {
    color-scheme: light;
  }

  .frame.dark {
    color-scheme: dark;
  }
`;
