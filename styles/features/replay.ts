import { css } from 'lit';

/** The scrub bar and buttons under a replay, and its comments. */
export const replayStyles = css`
  .replay {
    position: relative;
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 4px;
  }

  .scrub {
    position: relative;
    width: 100%;
  }

  .replay input,
  .replay progress {
    display: block;
    width: 100%;
    height: var(--target, 28px);
    margin: 0;
  }

  .replay progress {
    position: absolute;
    top: -6px;
    height: 8px;
  }

  .replay span {
    flex: 1;
    text-align: right;
    font-size: 0.87em;
    font-variant-numeric: tabular-nums;
  }

  .comment-places {
    position: absolute;
    inset: calc(var(--target, 28px) / 2 + 8px) 8px auto;
  }

  .comment-places i {
    position: absolute;
    width: 6px;
    height: 6px;
    margin-left: -3px;
    border: 3px solid var(--accent);
    border-radius: 50%;
  }

  .comments {
    min-height: 3.6em;
    margin-top: 4px;
    padding: 0.4em 0.7em;
    border-radius: calc(var(--radius) * 0.6);
    background: var(--wash);
    -webkit-user-select: text;
    user-select: text;
  }

  @media screen {
    slot[name='other-step'] {
      display: none;
    }
  }

  /* The page's colour for its text may not show on ours. */
  .comments ::slotted(*) {
    margin-block: 0 !important;
    color: inherit !important;
  }

  /* A page may hide its comments until the script has run. */
  .comments ::slotted([hidden]) {
    display: block !important;
  }

  @media print {
    .replay {
      display: none;
    }
  }
`;
