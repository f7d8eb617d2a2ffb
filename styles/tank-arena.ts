import { css } from 'lit';

/** The field is dark in both themes, like a screen in a cabinet. */
export const tankArenaStyles = css`
  .frame {
    --width: 658px;
    --aspect: 1.2;
  }

  .frame:has(.campaign, .duel) {
    --width: 538px;
    --aspect: 0.94;
  }

  .game {
    position: relative;
    border-radius: 10px;
  }

  [part~='status'],
  [part~='board'] {
    overflow: hidden;
    background: #10141f;
    color: #fff;
    forced-color-adjust: none;
  }

  [part~='status'] {
    display: flex;
    align-items: center;
    height: 40px;
    border-radius: 10px 10px 0 0;
    box-shadow: 0 1px #10141f;
    font-size: 12px;
    line-height: 1.15;
    text-align: center;
    white-space: nowrap;
  }

  [part~='status'] span {
    flex: 1 1 0;
  }

  [part~='status'] b {
    color: #ffd23e;
    font-size: 17px;
    font-variant-numeric: tabular-nums;
  }

  @container (width < 480px) {
    [part~='status'] b {
      display: block;
    }
  }

  [part~='board'] {
    position: relative;
    container-type: inline-size;
    aspect-ratio: 1;
    border-radius: 0 0 10px 10px;
  }

  .arena [part~='board'] {
    aspect-ratio: 4 / 3;
  }

  canvas,
  .over {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
  }

  .over {
    display: grid;
    place-content: center;
    justify-items: center;
    gap: 12px;
    font-size: clamp(12px, 2.6cqw, 22px);
    text-align: center;
  }

  .over p {
    margin: 0.35em 0 0;
  }

  .title {
    align-content: space-between;
    gap: 0;
    padding: 3% 4px;
    background: linear-gradient(#10141fb0, #10141f00 32% 52%, #10141fd0 85%);
  }

  .dim {
    background: #10141fc0;
  }

  .dim > b:not(.logo) {
    font-size: 1.7em;
  }

  .logo {
    color: #ffd23e;
    font-size: 12cqw;
    font-weight: 900;
    letter-spacing: 0.05em;
    line-height: 1;
    text-shadow:
      0 0.05em #c8623a,
      0 0.1em #10141f;
    text-transform: uppercase;
  }

  [part~='board'] button {
    margin: 3px 0;
    background: #394259;
    vertical-align: middle;
  }

  [part~='board'] .go {
    padding-inline: 1.2em;
    background: #ffd23e;
    box-shadow: 0 3px #c8623a;
    color: #10141f;
    font-size: 1.2em;
  }

  [part~='board'] :focus-visible {
    outline-color: #fff;
  }

  .keys p {
    display: flex;
    flex-wrap: wrap;
    gap: 2px 1em;
  }

  .over .keys p {
    justify-content: center;
    font-size: 0.9em;
  }

  .keys kbd {
    display: inline-block;
    min-width: 1.6em;
    margin-right: 2px;
    padding: 0 0.3em;
    border-color: #8791a6;
    border-bottom-width: 2px;
    font-size: inherit;
    line-height: 1.25;
    text-align: center;
  }

  .over .tally {
    width: 60cqw;
    font-size: 1.2em;
  }

  .tally td {
    text-align: right;
  }

  .tally tr:last-child {
    font-size: 1.25em;
    font-weight: 700;
  }

  .steps,
  .lack {
    position: absolute;
    top: 0;
    right: 0;
    display: flex;
    align-items: center;
    gap: 6px;
    margin: 0;
    padding: 4px 8px;
    background: #10141fd0;
  }

  .pickups,
  .bindings {
    display: grid;
    grid-template-columns: 1fr 1fr;
    align-items: center;
    gap: 4px 8px;
  }

  .pickups span {
    display: flex;
    gap: 6px;
  }

  .bindings {
    grid-template-columns: auto 1fr 1fr;
  }

  .dialog .bindings input {
    width: 100%;
  }

  .pad {
    display: none;
    align-items: center;
    justify-content: space-between;
    padding: 10px 12px 2px;
    opacity: 0.75;
    pointer-events: none;
  }

  .playing .pad {
    opacity: 1;
    touch-action: none;
  }

  .pad div {
    display: grid;
    place-content: center;
    width: 128px;
    aspect-ratio: 1;
    border: 2px solid var(--soft);
    border-radius: 50%;
    background: var(--wash);
    font-weight: 700;
    pointer-events: auto;
  }

  .pad .icon {
    width: 116px;
    height: 116px;
    stroke-width: 1;
  }

  .pad .trigger {
    width: 92px;
    background: #ffd23e;
    color: #000;
  }

  .pad [data-held]:not([data-held='']) {
    scale: 0.95;
    border-color: var(--accent);
  }

  @media screen and (any-pointer: coarse) {
    .pad {
      display: flex;
    }
  }

  @media (pointer: coarse) {
    .over .keys {
      display: none;
    }
  }

  /* A phone on its side has no room below the field, so the controls flank it. */
  @media (any-pointer: coarse) and (height < 500px) and (orientation: landscape) {
    .frame,
    .frame:has(.game) {
      --width: 100%;
      --aspect: 9;
    }

    [part~='status'],
    [part~='board'] {
      width: min(100% - 250px, (100vh - 104px) * var(--shape, 1));
      margin: auto;
    }

    .arena {
      --shape: 1.33;
    }

    .pad {
      position: absolute;
      inset: auto 0 0;

      padding: 0;
    }
  }
`;
