// `npm run pictures` makes docs/pictures/ from the last build; `npm run pictures -- lab` only those
// whose name starts so. buttons.json tells a test when a picture has gone out of date.
import { readFileSync, writeFileSync } from 'node:fs';
import { launch } from '../../test/support/browser.js';
import { SCENES } from './scenes.js';
import { buttonsOf, withScene } from './studio.js';

const LIST = 'docs/pictures/buttons.json';

/** Runs in the page: a part's place, with a margin. */
function roomRound(part) {
  const { x, y, width, height } = part.getBoundingClientRect();
  return { x: x + scrollX - 12, y: y + scrollY - 4, width: width + 24, height: height + 14 };
}

const [wanted = ''] = process.argv.slice(2);
const buttons = wanted ? JSON.parse(readFileSync(LIST)) : {};
const browser = await launch();
try {
  for (const [name, scene] of Object.entries(SCENES)) {
    if (!name.startsWith(wanted)) continue;
    await withScene(browser, scene, async (subject, page) => {
      buttons[name] = await buttonsOf(subject, page);
      const quality = name.endsWith('.webp') ? 80 : undefined;
      const clip = subject === page ? undefined : await subject.evaluate(roomRound);
      await page.screenshot({ path: `docs/pictures/${name}`, quality, clip });
    });
    console.log(name);
  }
} finally {
  await browser.close();
}
writeFileSync(LIST, `${JSON.stringify(buttons, null, 2)}\n`);
