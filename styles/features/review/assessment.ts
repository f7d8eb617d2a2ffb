import { css } from 'lit';

/** A review's graph, and the room that its panel keeps for ratings. */
export const assessmentStyles = css`
  .track svg {
    width: 100%;
    height: 100%;
    fill: color-mix(in srgb, var(--accent) 24%, var(--paper));
  }

  .track small {
    position: absolute;
    top: 0;
    right: 18%;
    color: var(--ink);
    font-size: 0.75em;
    line-height: 1;
  }

  .review.tall {
    align-content: center;
    min-height: calc(3.75em + 12px);
  }

  @container (width < 38em) {
    .review.tall {
      align-content: space-between;
      min-height: calc(5em + 56px);
    }

    .review.tall > * {
      flex-basis: 100%;
    }

    .tall .tool {
      margin-inline-end: auto;
    }
  }
`;
