import { css } from 'lit';

/** Buttons, icons and messages, as every element of ours has them. */
export const controlStyles = css`
  button,
  input,
  select {
    font: inherit;
    color: inherit;
    accent-color: var(--accent);
  }

  button {
    display: inline-flex;
    align-items: center;
    justify-content: center;
    gap: 8px;
    min-width: var(--target);
    max-width: 100%;
    min-height: var(--target, 40px);
    padding: 4px 14px;
    border: 1px solid transparent;
    border-radius: calc(var(--radius) * 0.7);
    background: var(--wash);
    font-weight: 600;
    overflow-wrap: anywhere;
    cursor: pointer;
  }

  .tool {
    flex: none;
    width: var(--target, 38px);
    padding: 0;
    background: none;
  }

  @media (hover: hover) {
    button:hover {
      background: var(--line);
    }
  }

  /* A bar below, since a line all round would look like the focus. */
  button[aria-pressed='true'] {
    box-shadow: inset 0 -3px var(--accent);
    background: color-mix(in srgb, var(--accent) 12%, var(--paper));
    color: var(--accent);
  }

  /* Forced colours drop shadows and tints. */
  @media (forced-colors: active) {
    button[aria-pressed='true'] {
      border-bottom-width: 4px;
    }
  }

  button.primary {
    background: var(--accent);
    color: var(--on-accent);
  }

  button[aria-disabled] {
    opacity: 0.4;
    cursor: default;
  }

  :focus-visible {
    outline: 3px solid var(--accent);
    outline-offset: 1px;
  }

  .icon {
    flex: none;
    width: 22px;
    height: 22px;
    fill: none;
    stroke: currentColor;
    stroke-width: 2;
    stroke-linecap: round;
    stroke-linejoin: round;
  }

  small {
    color: var(--soft);
  }

  .problem,
  .notice {
    margin: 8px 8px 0;
    padding: 6px 10px;
    border-inline-start: 4px solid var(--danger);
    border-radius: 4px;
    background: var(--wash);
    overflow-wrap: anywhere;
  }

  .notice {
    display: flex;
    align-items: center;
    justify-content: space-between;
    border-color: var(--accent);
  }

  .pupil {
    display: flex;
    align-items: center;
    justify-content: end;
    margin: 2px 0 -4px;
    color: var(--soft);
    overflow-wrap: anywhere;
  }

  .pupil button {
    flex: none;
    min-height: var(--target, 30px);
    padding: 0 8px;
    background: none;
    color: var(--accent);
  }

  /* Help with the keyboard is of no use to a finger. */
  @media (pointer: coarse) {
    .frame .keys {
      display: none;
    }
  }

  .unseen {
    position: absolute;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
  }
`;
