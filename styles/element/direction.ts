import { css } from 'lit';

/** In a language that runs from right to left, text and menus follow it, and boards do not. */
export const directionStyles = css`
  .frame[dir='rtl'] {
    direction: rtl;
  }

  [dir='rtl']
    :is(
      [part~='board'],
      .book,
      .coordinates,
      .pad,
      .replay,
      .poster,
      .next,
      .balls,
      .chart,
      span[translate='no']
    ),
  [dir='rtl'] :is(dd, kbd, input, .keys span, .docked) {
    direction: ltr;
    unicode-bidi: isolate;
  }

  /* Words that lie on a board. */
  [dir='rtl'] :is(.over, .ending) {
    direction: rtl;
  }

  [dir='rtl'] .home .icon {
    scale: -1 1;
  }

  /* Spacing would break the joins between Arabic letters. */
  [dir='rtl'] .logo {
    letter-spacing: 0;
  }
`;
