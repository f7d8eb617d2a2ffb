import { css } from 'lit';

/** A field's fault, under it. */
export const settingsStyles = css`
  #body .field + .problem {
    margin: 2px 0 6px;
  }
`;
