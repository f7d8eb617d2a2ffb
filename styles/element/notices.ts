import { css } from 'lit';

/** What the game says beside itself: notices round the board, and a field that is at fault. */
export const noticeStyles = css`
  .content .notice {
    margin: 0 0 6px;
    padding-block: 2px;
    padding-inline: 10px 0;
  }

  .notice button:not(.tool) {
    min-height: var(--target, 32px);
    margin: 3px 0;
    border-color: var(--accent);
    color: var(--accent);
  }

  /* In sight however little of the game is. */
  .notices {
    position: sticky;
    bottom: 0;
    z-index: 1;
  }

  .notices .notice {
    margin: 6px 0 0;
  }

  .content > .buttons {
    padding: 8px 0 0;
  }

  [aria-invalid='true'] {
    outline: 2px solid var(--danger);
  }
`;
