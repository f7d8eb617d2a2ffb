import { css } from 'lit';

/** The review's track, which the replay's slider runs over, and its panel. */
export const reviewStyles = css`
  .frame.with-track.with-comments {
    --bars: 276px;
  }

  /* Its ends are where the middle of the slider's thumb stops. */
  .track {
    position: absolute;
    inset: 6px 12px 8px;
    border-bottom: 2px solid var(--soft);
  }

  /* A fault is a diamond and a gain a dot, so that colour is not all that tells them apart. */
  .track i {
    position: absolute;
    bottom: -6px;
    width: 10px;
    height: 10px;
    margin-left: -5px;
    border: 1px solid var(--paper);
    background: var(--danger);
    rotate: 45deg;
    forced-color-adjust: none;
  }

  .track .good {
    border-radius: 50%;
    background: #1d9a50;
  }

  .replay .track + input {
    --thumb: linear-gradient(var(--accent) 0 0) center / 4px 100% no-repeat;
    position: relative;
    height: 44px;
    background: none;
    appearance: none;
    cursor: pointer;
    forced-color-adjust: none;
  }

  /* Wider than it looks, for a finger. A browser drops a rule that names another's thumb. */
  .track + input::-webkit-slider-thumb {
    width: 24px;
    height: 40px;
    background: var(--thumb);
    box-shadow: none;
    appearance: none;
  }

  .track + input::-moz-range-thumb {
    width: 24px;
    height: 40px;
    border: 0;
    background: var(--thumb);
  }

  .review {
    display: flex;
    flex-wrap: wrap;
    align-content: space-between;
    align-items: center;
    gap: 4px 10px;
    min-height: 52px;
    margin-top: 4px;
    padding: 6px 8px;
    border-radius: calc(var(--radius) * 0.6);
    background: var(--wash);
    font-size: 0.93em;
    line-height: 1.25;
  }

  .review-words,
  .review label {
    flex: 1 1 6em;
  }

  .review p {
    margin: 0;
  }

  .review b {
    margin-inline-end: 0.2em;
  }

  .review b:empty {
    display: none;
  }

  .review progress {
    display: block;
    width: 100%;
    accent-color: var(--accent);
  }

  .review-ways {
    display: flex;
    justify-content: end;
    gap: 6px;
  }

  .review button:not(.tool) {
    padding-inline: 10px;
    overflow-wrap: normal;
  }

  .review button:not(.primary, .tool) {
    border-color: var(--line);
    background: var(--paper);
  }

  [dir='rtl'] .review .icon {
    scale: -1 1;
  }

  @container (width >= 38em) {
    .with-track .screen {
      --bars: 214px;
    }
  }

  /* On a phone held sideways the board keeps the height, and the review stands beside it. */
  @media (height < 500px) and (orientation: landscape) {
    .frame.fitted.with-track {
      --width: 860px;
    }

    @container (width >= 34em) {
      .fitted.with-track .content {
        display: grid;
        grid-template-columns: minmax(0, 1fr) 20em;
        grid-template-rows: auto auto 1fr;
        column-gap: 10px;
      }

      .fitted.with-track .content > :not(.screen, .replay, .review) {
        grid-column: 1 / -1;
      }

      .fitted.with-track .screen {
        --bars: 64px;
        grid-row: span 2;
      }

      .fitted .review {
        align-content: space-between;
      }

      .fitted .review > * {
        flex-basis: 100%;
      }
    }
  }

  @media print {
    .review-ways {
      display: none;
    }
  }
`;
