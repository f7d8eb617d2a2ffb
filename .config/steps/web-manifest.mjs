// What a browser needs to install the site. The icons are PNG, since Safari takes no other kind.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { pngOf } from './png.mjs';

const SIZES = [192, 512];
const MANIFEST = {
  name: 'Recess Games',
  short_name: 'Recess',
  start_url: '../',
  display: 'standalone',
  background_color: '#f3efe4',
  theme_color: '#f3efe4',
  icons: SIZES.map((size) => ({
    src: `icon-${size}.png`,
    sizes: `${size}x${size}`,
    type: 'image/png',
    purpose: 'any maskable',
  })),
};

/** The page at this path in the site, with its links to the manifest and an icon. */
export function withAppLinks(page, path) {
  const app = posix.relative(posix.dirname(path), 'app');
  return page.replace(
    '</head>',
    `<link rel="manifest" href="${app}/manifest.json" />
    <link rel="apple-touch-icon" href="${app}/icon-${SIZES[0]}.png" /></head>`,
  );
}

/** Writes the manifest and its icons to `app/` in a site. */
export async function writeWebManifest(site) {
  const folder = join(site, 'app');
  mkdirSync(folder);
  writeFileSync(join(folder, 'manifest.json'), JSON.stringify(MANIFEST));
  const drawing = readFileSync('components/site/icon.svg', 'utf8');
  for (const size of SIZES)
    writeFileSync(join(folder, `icon-${size}.png`), await pngOf(drawing, size));
}
