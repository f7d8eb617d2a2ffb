import { css } from 'lit';

/** An open exercise book. Where that is too wide, the page in use is above a strip of the other. */
export const seaBattleStyles = css`
  .frame {
    --width: 860px;
    --aspect: 1.6;
    --sea: var(--recess-sea, light-dark(#fcfdff, #0d2142));
    --pen: var(--recess-ship, light-dark(#23409f, #c4e0ff));
    --red: var(--recess-hit, light-dark(#d22c35, #ff8672));
    --glow: light-dark(#ffb52e, #b8620a);
    --square: color-mix(in srgb, #4d9fe4 26%, var(--sea));
  }

  /* A phone on its side has room for both pages. */
  :fullscreen .room {
    min-width: min(100%, 540px);
  }

  [part='status'] {
    display: grid;
    grid-template: 22px 22px / 100%;
    margin-bottom: 4px;
    text-align: center;
  }

  th,
  [part='status'] *,
  .caption * {
    overflow: hidden;
    white-space: nowrap;
    text-overflow: ellipsis;
  }

  .book {
    display: grid;
    grid-template-columns: 1fr 1fr;
    overflow: clip;
    border: 1px solid var(--square);
    border-radius: calc(var(--radius) * 0.6);
    background: var(--sea);
  }

  .page {
    display: grid;
    grid-area: 1 / 1;
    grid-template: 'caption' 24px 'field' auto 'roll' 1fr / 100%;

    padding: 8px 4% 10px;
    overflow: clip;
    isolation: isolate;
    color: var(--pen);
  }

  .target,
  .placing .note {
    grid-area: 1 / 2;
  }

  .target {
    box-shadow: inset 14px 0 14px -14px #0004;
  }

  .field-box {
    position: relative;
    grid-area: field;
    margin: 8% 0 10px 7%;
    aspect-ratio: 1;
  }

  .caption {
    display: flex;
    grid-area: caption;

    justify-content: space-between;
    gap: 0 8px;
    padding-left: 7%;
    font: italic 16px/24px var(--recess-font, Georgia, serif);
    font-synthesis: weight;
  }

  .caption span {
    flex: none;
    min-width: 34%;
    font-size: 14px;
    text-align: right;
  }

  .live b {
    text-decoration: underline 2px var(--red);
    text-underline-offset: 4px;
  }

  .roll {
    display: flex;
    flex-wrap: wrap;
    grid-area: roll;
    align-content: start;
    gap: 4px 1%;
    padding-left: 7%;
  }

  .note {
    z-index: 1;
    display: grid;
    grid-area: 1 / 1;
    grid-template-columns: 1fr 1fr;
    place-self: center;
    gap: 6px;
    width: min(300px, 94%);
    padding: 14px;
    border: 1px solid var(--line);
    border-radius: inherit;
    background: var(--paper);
    box-shadow: 0 6px 20px #0003;
  }

  .note p {
    grid-column: span 2;
    margin: 0 0 4px;
    text-align: center;
  }

  .note button {
    gap: 6px;
    padding: 0 4px;
  }

  .hand-over {
    grid-template-columns: 200px;
    place-content: center;
    place-self: stretch;
    width: auto;
    outline-offset: -3px;
  }

  .live .on-unknown,
  .placing .on-water {
    cursor: crosshair;
  }

  .placing .on-ship {
    cursor: grab;
  }

  @media (hover: hover) {
    .live .on-unknown:hover,
    .placing .on-water:hover {
      background: color-mix(in srgb, var(--pen) 20%, transparent);
    }
  }

  .placing .own [role='grid'] {
    touch-action: pan-y pinch-zoom;
  }

  .holds {
    touch-action: none;
  }

  @container (width < 520px) {
    .book {
      --roll: 3cqi;
      grid-template: auto minmax(164px, auto) / 100%;
    }

    .target,
    .placing .own {
      grid-area: 1 / 1;
      box-shadow: none;
    }

    .book:not(.placing) .own,
    .placing .target,
    .book .note {
      --labels: none;
      --nib: 1px;
      grid-area: 2 / 1;
      border: 0;
      border-top: 1px solid var(--square);
    }

    .book:not(.placing) .own,
    .placing .target {
      grid-template: 'field caption' auto 'field roll' 1fr / 48% 52%;
      padding-top: 10px;
      box-shadow: inset 0 14px 14px -14px #0004;

      .field-box {
        align-self: start;
        margin: 0;
      }

      .caption {
        flex-direction: column;
        margin-bottom: 8px;
      }

      .caption span {
        text-align: left;
      }
    }

    .book .note {
      place-self: stretch;
      align-content: center;
      width: auto;
      padding: 0 10px;
      border-radius: 0;
      box-shadow: none;
      font-size: 14px;
      line-height: 1.25;
    }
  }

  @media (forced-colors: active) {
    .frame {
      --sea: Canvas;
      --pen: CanvasText;
      --red: CanvasText;
      --glow: GrayText;
      --square: GrayText;
    }
  }
`;
