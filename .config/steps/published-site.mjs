// Writes dist/public/, the demo site as a host serves it, with what makes it an app. A service
// worker serves only its own folder, so it cannot lie among the scripts in dist/.
import { createHash } from 'node:crypto';
import { appendFileSync, cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { transformSync } from 'esbuild';
import { generateSW } from 'workbox-build';
import { GAMES } from '../entries.mjs';
import { noticeOf } from '../plugins/licence-notices.mjs';
import { listOfFiles, pageWithStyles } from '../site-page.mjs';
import { withLinkPreview, writePreviewPicture } from './link-previews.mjs';
import { withAppLinks, writeWebManifest } from './web-manifest.mjs';

/** The site never loads the first. Online play needs a network anyway, and the rest are large. */
const NOT_KEPT = ['recess-games.js', 'online.js', 'python.js', 'offline.html', 'texts/**'];
const UNREACHABLE = `<p id="unbuilt">The site could not be loaded. Check the connection.
  <button onclick="location.reload()">Try again</button></p>`;

/** Runs in the page: asks for the arcade's or a game's script at once, a round trip before site.js would. */
function preload(tags) {
  const tag =
    new URLSearchParams(location.search).get('embed') ?? location.hash.slice(1).split('/')[0];
  const name = tags.includes(tag) ? tag : ['', 'play'].includes(tag) && 'site/game-arcade';
  if (!name || origin === 'null') return;
  const { src, integrity } = JSON.parse(document.querySelector('#files').text)[`${name}.js`];
  const link = { rel: 'preload', as: 'script', href: src, integrity };
  document.head.append(Object.assign(document.createElement('link'), link));
}

const integrityOf = (path) =>
  `sha256-${createHash('sha256').update(readFileSync(path)).digest('base64')}`;

/** `address` is where it will be published, if that is known. */
export async function writePublishedSite(folder = 'dist/public', address = process.env.SITE_URL) {
  const built = readdirSync('dist').filter((name) => /\.(js|html|zip)$/.test(name));
  for (const name of [...built, 'site', 'texts', 'languages', 'manual'])
    cpSync(`dist/${name}`, join(folder, 'dist', name), { recursive: true });
  publishManual(folder, address);
  await writePreviewPicture(folder);
  await writeWebManifest(folder);
  await sealRelease(folder, address);
}

function publishManual(folder, address) {
  const pages = readdirSync('dist/manual').map((name) => `dist/manual/${name}`);
  for (const path of [...pages.filter((path) => path.endsWith('.html')), 'dist/example-post.html'])
    publishPage(folder, path, readFileSync(path, 'utf8'), address);
}

/** Writes the two files that hold the hashes of the others, and so change with every release. */
export async function sealRelease(folder, address) {
  writePage(folder, address);
  await writeServiceWorker(folder);
}

/** It loads no script whose hash is another. A new address gets past the caches on the way. */
function writePage(folder, address) {
  const sourceOf = (file) => {
    const integrity = integrityOf(join(folder, 'dist', file));
    return { src: `dist/${file}?v=${integrity.replace(/^sha256|\W/g, '').slice(0, 8)}`, integrity };
  };
  const linkTo = (css) => {
    writeFileSync(join(folder, 'dist/site.css'), css);
    return `<link rel="stylesheet" href="${sourceOf('site.css').src}" />`;
  };
  const files = readdirSync(join(folder, 'dist'), { recursive: true })
    .map((path) => path.replaceAll(sep, '/'))
    .filter((path) => path.endsWith('.js') && !path.startsWith('manual/'));
  const { 'site.js': site, ...sources } = Object.fromEntries(
    files.map((file) => [file, sourceOf(file)]),
  );
  const preloading = transformSync(`(${preload})(${JSON.stringify(GAMES)})`, {
    minify: true,
  }).code;
  const page = pageWithStyles(linkTo)
    .replace('dist/site.js', site.src)
    .replace(/<p id="unbuilt">.*?<\/p>/s, UNREACHABLE)
    // Before the sheet, which a script would wait for.
    .replace('</title>', () => `</title>${listOfFiles(sources)}<script>${preloading}</script>`);
  publishPage(folder, 'index.html', page, address);
}

function publishPage(folder, path, page, address) {
  writeFileSync(join(folder, path), withLinkPreview(withAppLinks(page, path), address));
}

async function writeServiceWorker(folder) {
  const swDest = join(folder, 'service-worker.js');
  const withIntegrity = (entry) => ({ ...entry, integrity: integrityOf(join(folder, entry.url)) });
  const { warnings } = await generateSW({
    swDest,
    globDirectory: folder,
    globPatterns: ['index.html', 'app/*', 'dist/**/*.{js,css,html,png,webp}'],
    globIgnores: NOT_KEPT.map((pattern) => `dist/${pattern}`),
    // One file of another release fails the whole install, which the browser tries again later.
    manifestTransforms: [(entries) => ({ manifest: entries.map(withIntegrity) })],
    // `?lang`, `?theme` and `?embed` are all the same page.
    ignoreURLParametersMatching: [/./],
    // A new release takes over the cache at once. The page chooses when to reload.
    skipWaiting: true,
    clientsClaim: true,
    inlineWorkboxRuntime: true,
    sourcemap: false,
  });
  // Such as a file that is missing, or too large to be kept.
  if (warnings.length > 0) throw new Error(warnings.join('\n'));
  appendFileSync(swDest, noticeOf('node_modules/workbox-core'));
}
