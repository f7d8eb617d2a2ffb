/** A game's element, laid out where nobody sees it. */
import type { ReactiveElement } from 'lit';
import { HOLDER_STYLE } from '../../../styles/tools/pictures/still.js';
import { GAMES } from '../../games.js';
import type { PageError } from '../../platform/index.js';
import { attributesOf, createGame, type Embed } from '../site-page/index.js';

/** Lends `use` the element once it is drawn. Rejects with its first error, if it has any. */
export async function withHiddenElement<Result>(
  embed: Embed,
  use: (element: ReactiveElement) => Result,
): Promise<Result> {
  if (!GAMES.has(embed.tag)) throw new Error(`<${embed.tag}> has no pictures.`);
  // Without its toolbar a replay has no progress bar to wait for.
  const attributes = [...attributesOf(embed), ['storage', 'off'], ['toolbar', 'on']] as const;
  const element = createGame(embed.tag, attributes) as ReactiveElement;
  const errors: PageError[] = [];
  element.addEventListener('game-error', (event) => {
    event.stopPropagation();
    errors.push((event as CustomEvent).detail);
  });
  const holder = Object.assign(document.createElement('div'), { inert: true });
  holder.style.cssText = HOLDER_STYLE;
  // There the page's styles and links do not find it.
  holder.attachShadow({ mode: 'open' }).append(element);
  document.body.append(holder);
  try {
    await untilDrawn(element);
    if (errors.length > 0) throw new Error(errors[0].message);
    return use(element);
  } finally {
    holder.remove();
  }
}

/** A long record is gone through in slices, under a progress bar. */
async function untilDrawn(element: ReactiveElement): Promise<void> {
  while (!(await element.updateComplete) || element.renderRoot.querySelector('progress')) {
    await new Promise((resolve) => setTimeout(resolve));
  }
}
