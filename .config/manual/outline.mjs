// A page's title and sections, for the navigation, the search and a link's preview.
import { slug } from 'github-slugger';
import markdown from 'markdown-it';
import { addressOf, wordsOf } from './markdown.mjs';

/** The first section is what stands under the title. Its `entries` are its tables' first cells. */
export function outlineOf(source) {
  const sections = [];
  markdown({ html: true })
    .parse(source, {})
    .forEach((token, index, tokens) => {
      if (token.type !== 'inline') return;
      const { type, tag } = tokens[index - 1];
      const title = wordsOf(token);
      const anchor = tag === 'h1' ? '' : `#${slug(title)}`;
      if (type === 'heading_open') sections.push({ title, anchor, tag, blocks: [], entries: [] });
      else if (type !== 'th_open') sections.at(-1).blocks.push(token);
      if (type === 'td_open' && tokens[index - 2].type === 'tr_open')
        sections.at(-1).entries.push(title);
    });
  const [{ title, blocks }] = sections;
  const lead = wordsOf(blocks[0]);
  return {
    title,
    description: /^.{1,200}\.(?= |$)/.exec(lead)?.[0] ?? lead,
    sections: sections.map(({ blocks, ...heading }) => ({
      ...heading,
      text: blocks.map(wordsOf).join(' · '),
      links: blocks.flatMap(linksIn),
    })),
  };
}

function linksIn({ children }) {
  return children.flatMap((token, index) =>
    token.type === 'link_open'
      ? { address: addressOf(token.attrGet('href')), title: children[index + 1].content }
      : [],
  );
}
