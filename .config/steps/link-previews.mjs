// What a chat or a feed shows for a link to the published site: Open Graph tags, and a picture.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pngOf } from './png.mjs';

/** Of the shape that previews are cut to. */
const PICTURE = { file: 'preview.png', width: 1200, height: 630 };

export async function writePreviewPicture(site) {
  const { file, width, height } = PICTURE;
  const screenshot = readFileSync('docs/pictures/games.png', 'base64');
  const drawing = `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">
    <rect width="100%" height="100%" fill="#f3efe4" />
    <image width="100%" height="100%" href="data:image/png;base64,${screenshot}" />
  </svg>`;
  writeFileSync(join(site, file), await pngOf(drawing, width));
}

/**
 * The page, with a preview made of its own title and description. A picture needs a full address,
 * so there is none without the site's. There is no `og:url`, which would cut a link's `?embed=`.
 */
export function withLinkPreview(page, siteAddress) {
  const properties = {
    type: 'website',
    title: /<title>(.*?)<\/title>/.exec(page)[1].replaceAll('"', '&quot;'),
    description: /name="description"\s+content="([^"]*)"/.exec(page)[1],
    ...(siteAddress && {
      image: new URL(PICTURE.file, siteAddress.replace(/\/*$/, '/')),
      'image:width': PICTURE.width,
      'image:height': PICTURE.height,
      'image:alt': 'Sea Battle, Lines and the tank arena, side by side',
    }),
  };
  const tags = Object.entries(properties).map(
    ([name, content]) => `<meta property="og:${name}" content="${content}" />`,
  );
  if (siteAddress) tags.push('<meta name="twitter:card" content="summary_large_image" />');
  return page.replace('<title>', () => `${tags.join('')}<title>`);
}
