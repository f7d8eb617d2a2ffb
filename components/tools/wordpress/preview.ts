/** The real element, in the markup that the server will give to readers. */
import { TAGS } from '../common/index.js';
import { BLOCK } from './block.js';
import { warning } from './warning.js';
import { wp, type Drawing } from './wp.js';

/** In ms, so that typing does not ask the server at every key. */
const TYPING_PAUSE = 200;

const { createElement: h, Fragment, useEffect, useRef, useState } = wp.element;

export function Preview({ shortcode }: { shortcode: string }): Drawing {
  const box = useRef<HTMLElement>(null);
  const [hasFailed, setFailed] = useState(false);
  useEffect(() => {
    let isWanted = true;
    const timer = setTimeout(async () => {
      const markup = await markupOf(shortcode).catch(() => undefined);
      if (!isWanted || !box.current) return;
      setFailed(markup === undefined);
      show(markup ?? '', box.current);
    }, TYPING_PAUSE);
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [shortcode]);
  // The least height keeps a block with nothing to show within reach of a click.
  const style = { minHeight: '3em' };
  return h(Fragment, null, hasFailed && warning('noPreview'), h('div', { ref: box, style }));
}

async function markupOf(shortcode: string): Promise<string> {
  const { rendered } = await wp.apiFetch<{ rendered: string }>({
    path: `/wp/v2/block-renderer/${BLOCK}?context=edit`,
    method: 'POST',
    data: { attributes: { shortcode } },
  });
  return rendered;
}

/** The box may be in the editor's iframe, which needs the scripts in its own window. */
function show(markup: string, box: HTMLElement): void {
  const page = box.ownerDocument;
  const template = Object.assign(page.createElement('template'), { innerHTML: markup });
  for (const script of template.content.querySelectorAll('script')) {
    const src = script.getAttribute('src');
    script.remove();
    if (src && ![...page.scripts].some((loaded) => loaded.getAttribute('src') === src))
      page.head.append(Object.assign(page.createElement('script'), { src }));
  }
  // Clicks and keys stay the editor's, and the author's own games stay as they are.
  for (const element of template.content.querySelectorAll<HTMLElement>(TAGS.join())) {
    element.inert = true;
    element.setAttribute('storage', 'off');
  }
  box.replaceChildren(template.content);
}
