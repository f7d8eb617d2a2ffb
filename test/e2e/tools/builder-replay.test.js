// Commenting on a replay in the builder, and saving pictures there.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { it } from 'node:test';
import { builderOn, DESKTOP, editing, published, RECORD } from '../../support/builder.js';
import { useHostPages } from '../../support/host-page.js';
import { assertAccessible, choose, ROOT } from '../../support/pages.js';
import { cellOf, until } from '../../support/players.js';

const { visit, serve, open } = useHostPages();
const start = async (hash) =>
  builderOn(await open(published(serve('/index.html')) + hash, { viewport: DESKTOP }));
const RECORD_FIELD = 'Record, or a link to a replay';

async function middleOf(game, cell) {
  const { x, y, width, height } = await (await cellOf(game, 'board', cell)).boundingBox();
  return [x + width / 2, y + height / 2];
}

it('comments and marks go where the author stands, and reach the tag and the iframe', async () => {
  const builder = await start(editing('sea-battle', { make: 'replay' }));
  const { mouse, keyboard } = builder.page;
  await builder.says(/Put this right first:\s+Paste a record/);
  await builder.fill(
    RECORD_FIELD,
    `https://blog.example/#in=x&replay=${RECORD.replace(/.{60}/g, '$&\n')}`,
  );
  await builder.field('Comment at move 0');
  const game = await builder.preview();
  for (let step = 0; step < 2; step++) await choose(game, 'Step forward');
  await (await builder.field('Comment at move 2')).click();
  await keyboard.type('Here <b>!');
  await mouse.click(...(await middleOf(game, { x: 1, y: 1 })));
  await mouse.move(...(await middleOf(game, { x: 0, y: 4 })));
  await mouse.down();
  await mouse.move(...(await middleOf(game, { x: 3, y: 4 })));
  await mouse.up();
  assert.equal(await builder.valueOf('Marks at move 2'), 'B2, A5-D5');
  await assertAccessible(builder.page);
  await builder.fill('Caption', 'My game');
  await choose(game, 'Step forward');
  assert.equal(await builder.valueOf('Comment at move 3'), '');

  const blog = await visit((await builder.snippet()) + (await builder.snippet('Moodle')), {
    head: '',
    at: published,
  });
  const frame = await (await blog.$('iframe')).contentFrame();
  for (const copy of [await blog.$('lines-board'), await frame.waitForSelector('lines-board')]) {
    await choose(copy, 'Next comment');
    await until(copy, ({ innerText }) => innerText === 'Here <b>!');
    assert.equal((await copy.$$('>>> g.mark')).length, 2);
  }
});

it('comments stay with their record, and a bad mark names its move', async () => {
  const values = { replay: RECORD, 'comment-0': 'First', 'marks-3': 'Z9', 'comment-99': 'Lost' };
  const builder = await start(editing('lines-board', values));
  await builder.says(/Left out.*comment-99/);
  await builder.says(/“Marks at move 3”, item "Z9"/);
  await builder.fill(RECORD_FIELD, '');
  await builder.press('Diagram');
  await builder.press('Replay');
  await builder.fill(RECORD_FIELD, RECORD);
  assert.equal(await builder.valueOf('Comment at move 0'), 'First');
});

it('a game of Sea Battle opens after its fleets are placed', async () => {
  const [replay] = /RG1[^"]+/.exec(readFileSync(`${ROOT}/docs/example-post.md`, 'utf8'));
  const builder = await start('#embed');
  await builder.paste(replay);
  assert.match(await builder.snippet(), /<sea-battle replay="[^"]+" at="1"/);
});

it('the picture is of the move at which the preview stands, with its marks', async () => {
  const builder = await start(editing('lines-board', { replay: RECORD, 'marks-1': 'A1=here' }));
  const first = await builder.save('SVG');
  await choose(await builder.preview(), 'Step forward');
  await builder.field('Comment at move 1');
  const [second, png] = [await builder.save('SVG'), await builder.save('PNG')];
  assert.deepEqual(
    [first, second].map(({ bytes }) => bytes.includes('here')),
    [false, true],
  );
  assert.deepEqual([basename(png.path), `${png.bytes.subarray(1, 4)}`], ['Lines-1.png', 'PNG']);
});

it('where no script runs, an exercise shows its question and picture, and no answer', async () => {
  const words = { caption: 'Where?', right: 'Secret', marks: 'A1=secret' };
  const builder = await start(
    editing('sea-battle', { diagram: '.x./.../...', answer: 'A1', ...words }),
  );
  await builder.press('A web page');
  await builder.toggle('Show the picture where scripts do not run');
  const page = await visit(await builder.snippet(), {
    head: '',
    skipsPauses: false,
    prepare: (fresh) => fresh.setJavaScriptEnabled(false),
  });
  assert.equal(await page.$eval('body', ({ innerText }) => innerText.trim()), 'Where?');
  const { src, isDrawn } = await page.$eval('img', ({ src, height }) => ({
    src,
    isDrawn: height > 100,
  }));
  assert.ok(isDrawn);
  assert.doesNotMatch(atob(src.split(',')[1]), /secret/i);
});
