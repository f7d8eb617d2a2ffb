import { css } from 'lit';
import { themed } from './themed.js';

const colors = themed({
  '--paper': ['#fffdf8', '#171d2b', '--recess-background'],
  '--ink': ['#1f2740', '#e9edf7', '--recess-text'],
  '--accent': ['#2450c8', '#8fb2ff', '--recess-accent'],
  '--on-accent': ['#fff', '#0e1730', '--recess-on-accent'],
  '--danger': ['#b3261e', '#ff9f94'],
});

/** The short names are internal. A page sets the `--recess-` ones, on the element or above it. */
export const tokens = css`
  ${colors}

  /*
   * A probe for platform/theme.ts. It has the page's text colour and the browser's background, so a
   * transition ends after any switch of theme.
   */
  :host::before {
    content: '' !important;
    position: absolute;
    background: Canvas !important;
    transition:
      color 1ms,
      background 1ms !important;
  }

  .frame {
    /* Nothing but custom properties is inherited from the page, whatever it sets. */
    all: initial;
    visibility: inherit;
    direction: ltr;
    color-scheme: light;
    --radius: var(--recess-radius, 14px);
    --soft: color-mix(in srgb, var(--ink) 74%, var(--paper));
    --line: color-mix(in srgb, var(--ink) 18%, var(--paper));
    --wash: color-mix(in srgb, var(--ink) 7%, var(--paper));
    color: var(--ink);
    /* The size that the reader chose in the browser. A page can change a rem, but not this. */
    font:
      medium/1.4 var(--recess-font, system-ui),
      sans-serif;
  }

  /* 15 px by default. Text, and the room for it, is measured in em from here. */
  :where(.frame > *) {
    font-size: 0.9375em;
  }

  /* The least side of a control. A mouse has none, and each control names its own size for it. */
  @media (pointer: coarse) {
    .frame {
      --target: 44px;
    }
  }

  .frame.dark {
    color-scheme: dark;
  }
`;
