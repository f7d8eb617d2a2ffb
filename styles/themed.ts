import { unsafeCSS, type CSSResult } from 'lit';

/** A colour in each theme and, if a page may replace both, the property that it sets. */
type Shades = [light: string, dark: string, pageProperty?: `--recess-${string}`];

/** Sets custom properties on the frame that follow its theme, except on paper. Safari 16 has no `light-dark()`. */
export function themed(colors: Record<`--${string}`, Shades>): CSSResult {
  const declarations = (theme: 0 | 1): string =>
    Object.entries(colors)
      .map(([name, { [theme]: own, 2: page }]) => `${name}:${page ? `var(${page},${own})` : own}`)
      .join(';');
  // `:where` adds no weight, so that a later rule for `.frame` wins in either theme.
  return unsafeCSS(`
    .frame { ${declarations(0)} }
    @media screen { .frame:where(.dark) { ${declarations(1)} } }
  `);
}
