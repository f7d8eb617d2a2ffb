import { css } from 'lit';
import { themed } from '../themed.js';
import { filledBook } from './filled.js';

const colors = themed({
  '--sea': ['#fcfdff', '#0d2142', '--recess-sea'],
  '--pen': ['#23409f', '#c4e0ff', '--recess-ship'],
  '--red': ['#d22c35', '#ff8672', '--recess-hit'],
  '--glow': ['#f56e00', '#ff8a00'],
});

/** The page in use, and a strip of the other. */
const stacked = css`
  .book {
    --roll: 3cqi;
    grid-template: auto minmax(164px, auto) / 100%;
    --widest: max(280px, (var(--room) - 17em) * 0.96);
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
    border-top: 1px solid var(--edge);
  }

  .book:not(.placing) .own,
  .placing .target {
    grid-template: 'field caption' auto 'field roll' 1fr / 48% 52%;
    padding-top: 10px;
    box-shadow: inset 0 14px 14px -14px #0004;
  }

  :is(.book:not(.placing) .own, .placing .target) .field-box {
    align-self: start;
    margin: 0;
  }

  :is(.book:not(.placing) .own, .placing .target) .caption {
    flex-direction: column;
    margin-bottom: 8px;
    overflow-wrap: anywhere;
  }

  :is(.book:not(.placing) .own, .placing .target) .caption span {
    text-align: start;
  }

  .book .note {
    place-self: stretch;
    align-content: center;
    width: auto;
    padding: 4px 10px;
    border-radius: 0;
    box-shadow: none;
    font-size: 0.93em;
    line-height: 1.25;
  }
`;

const targetAlone = css`
  .fitted:not(.filled).with-track .book {
    grid-template: auto / 100%;
    --widest: max(220px, (var(--room) - 7.2em) * 1.07);
  }

  /* Its second line may speak of the other field. */
  .fitted:not(.filled).with-track [part='status'] {
    grid-template: auto / 100%;
  }

  .fitted:not(.filled).with-track [part='status'] span {
    display: none;
  }

  .fitted:not(.filled).with-track .own {
    display: none;
  }

  .fitted:not(.filled).with-track .target {
    grid-area: 1 / 1;
    box-shadow: none;
  }
`;

/** An open exercise book. Where that is too wide, the page in use is above a strip of the other. */
export const seaBattleStyles = css`
  ${colors}

  .frame,
  slot {
    --width: 860px;
  }

  .frame {
    --square: #4d9fe4;
    --edge: color-mix(in srgb, var(--square) 26%, var(--sea));
  }

  [part='status'] {
    display: grid;
    grid-template: repeat(2, minmax(var(--status-line, 1.47em), auto)) / 100%;
    align-items: center;
    margin-bottom: 4px;
    text-align: center;
  }

  /* Under a large font each line wraps. It has the room beforehand, so that the fields stay put. */
  @container (width < 17em) {
    [part='status'] {
      --status-line: 2.4em;
      line-height: 1.2;
    }
  }

  .book {
    display: grid;
    grid-template-columns: 1fr 1fr;
    --widest: max(32.5em, (var(--room) - 9em) * 2.15);
    max-width: var(--widest);
    margin: 0 auto;
    overflow: clip;
    border: 1px solid var(--edge);
    border-radius: calc(var(--radius) * 0.6);
    background: var(--sea);
  }

  .book.solo {
    grid-template: auto / 100%;
    --widest: clamp(260px, (var(--room) - 8.6em) * 1.07, 32em);
    --roll: min(3cqi, 15px);
  }

  .solo .target {
    grid-area: 1 / 1;
    box-shadow: none;
  }

  .page {
    display: grid;
    grid-area: 1 / 1;
    grid-template: 'caption' auto 'field' auto 'roll' 1fr / 100%;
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

  .page.poster {
    display: block;
    grid-area: auto;
    padding: 10px;
    border: 1px solid var(--square);
    border-radius: calc(var(--radius) * 0.6);
    background: var(--sea);
    rotate: -2deg;
  }

  .poster svg {
    display: block;
  }

  .field-box {
    position: relative;
    grid-area: field;
    margin: 8% 0 10px 7%;
    aspect-ratio: 1;
  }

  .caption {
    display: flex;
    flex-wrap: wrap;
    grid-area: caption;
    align-items: baseline;
    justify-content: space-between;
    gap: 0 8px;
    padding-left: 7%;
    font:
      italic 1.07em/1.5 var(--recess-font, Georgia),
      serif;
    font-synthesis: weight;
  }

  .caption span {
    min-width: 34%;
    font-size: 0.875em;
    text-align: end;
  }

  /* On a phone it stays one line in any font, so that the field does not move when the battle begins. */
  @container (17em <= width < 520px) {
    .caption {
      flex-wrap: nowrap;
      font-size: min(1.07em, 4.3cqw, var(--widest) * 0.046);
    }

    .caption > * {
      flex: none;
    }
  }

  .live b {
    text-decoration-line: underline;
    text-decoration-thickness: 2px;
    text-decoration-color: var(--red);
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
    grid-template-columns: repeat(auto-fit, minmax(min(max(8em, 40%), 100%), 1fr));
    place-self: center;
    gap: 6px;
    width: min(20em, 94%);
    padding: 14px;
    border: 1px solid var(--line);
    border-radius: inherit;
    background: var(--paper);
    box-shadow: 0 6px 20px #0003;
  }

  .note p {
    grid-column: 1 / -1;
    margin: 0 0 4px;
    text-align: center;
  }

  .note button {
    gap: 6px;
    padding: 0 4px;
  }

  .hand-over {
    grid-template-columns: min(13.33em, 100%);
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
    ${stacked}
  }

  /* With the window to itself, it is also so on an upright tablet and on a phone held sideways. */
  @media (orientation: portrait), (height < 500px) {
    @container view (width > 0) {
      ${stacked}
    }
  }

  /* On a phone held sideways each field takes the whole height, with its title and roll beside it. */
  @media (height < 500px) and (orientation: landscape) {
    @container (width >= 34em) {
      .fitted:not(.filled) [part='status'] {
        display: flex;
        justify-content: center;
        gap: 1em;
        margin: -4px 0 2px;
      }

      .fitted:not(.filled) .book {
        --roll: 11px;
        max-width: none;
      }

      .fitted:not(.filled) .page {
        grid-template: 'field caption' auto 'field roll' 1fr / min(var(--room) - 2.6em, 76%) minmax(
            0,
            1fr
          );
        padding: 0 4px 0 2px;
      }

      .fitted:not(.filled) .field-box {
        align-self: start;
        margin: 8% 0 6px 8%;
      }

      .fitted:not(.filled) .caption {
        flex-direction: column;
        margin: 1em 0 0.5em;
        font-size: 0.93em;
        line-height: 1.2;
      }

      .fitted:not(.filled) .caption span {
        text-align: start;
      }

      .fitted:not(.filled) .book.solo {
        max-width: 32em;
      }
    }
  }

  /* A phone has room for a review only with the field that it speaks of. */
  @media (height < 880px) {
    @container (width < 520px) {
      ${targetAlone}
    }
  }

  @media (height < 500px) and (orientation: landscape) {
    ${targetAlone}
  }

  ${filledBook}

  @media (forced-colors: active) {
    .frame {
      --sea: Canvas;
      --pen: CanvasText;
      --red: CanvasText;
      --glow: GrayText;
      --square: GrayText;
    }

    .page .squares {
      stroke-opacity: 1;
    }
  }

  /* Words that lie on the book follow the language, though its fields do not. */
  [dir='rtl'] :is(.note, .caption),
  [dir='rtl'] .caption span[translate] {
    direction: rtl;
  }
`;
