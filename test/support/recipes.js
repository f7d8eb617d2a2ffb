// Does to a site what docs/guides/markdown.md tells its author, so that the page cannot drift from what works.
import { execFile } from 'node:child_process';
import { appendFileSync, mkdirSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { sourceOf } from './manual.js';
import { ROOT } from './pages.js';
import { startHost } from './static-host.js';

const GUIDE = sourceOf('guides/markdown.md');

/** Each step's file, and what goes at its end. A step that names no file is about the post. */
export function recipeOf(engine) {
  const section = GUIDE.split(/^#+ /m).find((text) => text.startsWith(`${engine}\n`));
  const [, ...steps] = section.split(/^\d\. /m);
  return steps.map((step) => {
    const [words, code] = step.split(/^ *```\w*\n/m);
    return {
      path: /`([\w/.-]+\.\w+)`/.exec(words)?.[1],
      content: code?.replace(/^ {3}/gm, '') ?? readFileSync(join(ROOT, 'dist/recess-games.js')),
    };
  });
}

/**
 * Builds a site and serves it under a sub-path, whose address it gives. `site(url, output)` has the
 * `files` that an author starts with, the path of the `post` among them, and the `command` to run.
 */
export async function publishByRecipe(context, recipe, site) {
  const { url, folder } = await startHost(context);
  const { files, post, command } = site(url, folder);
  const source = mkdtempSync(join(tmpdir(), 'recess-blog-'));
  context.after(() => rmSync(source, { recursive: true }));
  const append = (path, content) => {
    mkdirSync(dirname(join(source, path)), { recursive: true });
    appendFileSync(join(source, path), `${content}\n`);
  };
  for (const [path, content] of Object.entries(files)) append(path, content);
  for (const { path = post, content } of recipe) append(path, content);
  await promisify(execFile)(command[0], command.slice(1), { cwd: source });
  return url;
}
