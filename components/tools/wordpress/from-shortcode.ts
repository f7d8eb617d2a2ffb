/** Makes a block of a shortcode that is pasted into an empty paragraph, or converted from a Classic post. */
import { embedInShortcode, shortcodeOf, TAGS } from '../common/index.js';
import { BLOCK } from './block.js';
import { wp } from './wp.js';

interface Match {
  /** The whole shortcode, as HTML. */
  readonly content: string;
  /** What it encloses, if it has a closing one. */
  readonly shortcode: { readonly content?: string };
}

export const fromShortcode = {
  type: 'shortcode',
  tag: TAGS,
  transform(_: unknown, { content, shortcode }: Match): object[] {
    // The editor has read the paste as Markdown, which joins a grid's dots. A real `…` is escaped.
    const embed = embedInShortcode(content.replaceAll('…', '...'));
    if (!embed) return [wp.blocks.createBlock('core/shortcode', { text: content })];
    return [
      wp.blocks.createBlock(BLOCK, { shortcode: shortcodeOf(embed) }),
      ...wp.blocks.rawHandler({ HTML: shortcode.content ?? '' }),
    ];
  },
};
