// A picture against a screenshot of its element, and against a renderer that is no browser.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { before, describe, it } from 'node:test';
import { initWasm, Resvg } from '@resvg/resvg-wasm';
import { buildSync } from 'esbuild';
import { ROOT, useBrowser, useServer } from '../../support/pages.js';

/** Pixels to one of CSS. */
const SCALE = 2;
/** Two images are compared by the mean colour of each square of this side, in CSS pixels. */
const SQUARE = 8;
/** Of 255, in any one square. What is left under it is rounding to pixels. */
const MOST_DIFFERENCE = 40;
/** An exercise goes on below its board, where its picture has the frame's edge. */
const FRAME_EDGE = 8;

const open = useBrowser();
const serve = useServer();
const records = JSON.parse(readFileSync(join(ROOT, 'test/fixtures/records.json')));
const record = (name) => records.find((each) => each.name === name).record;
const sea = (values) => ({ tag: 'sea-battle', values });
const lines = (values) => ({ tag: 'lines-board', values });
const tanks = (values) => ({ tag: 'tank-arena', values });
const field =
  '........../.o..----../....-##-../..x.----../..x......o/........../.SSS...o../........../..o.....S./..........';
const balls =
  '111..2.../...3...../.4..5..6./........./..7.8..9./....2..../.3..2..../....2...5/6........';
const SAMPLES = {
  'sea-diagram': sea({
    diagram: field,
    marks: 'C3=a, C6=b green, E7:G9=(A ship fits in here) blue, J1-H6 yellow',
  }),
  'sea-heat': sea({
    diagram: field.replaceAll('S', '.'),
    heat: 'on',
    marks: 'В6',
    lang: 'ru',
    theme: 'dark',
  }),
  'sea-exercise': sea({
    diagram: '..x../.o.../...../...../.....',
    fleet: '3 2',
    answer: 'B1, D1',
  }),
  'sea-replay': sea({ replay: record('sea-battle russian'), at: '60', marks: 'G9=next green' }),
  'sea-side': sea({
    replay: record('sea-battle classic'),
    at: '40',
    side: 'second',
    theme: 'dark',
    lang: 'ru',
  }),
  'sea-solo': sea({ replay: record('sea-battle solo'), at: '25' }),
  'lines-diagram': lines({
    diagram: balls,
    marks: 'F1-E9 green, A1:C1, H3=(This label is so long that it must go on to another line) blue',
  }),
  'lines-exercise': lines({
    diagram: '111../...2./...2./...21/2....',
    line: '4',
    answer: 'E4-D1',
    theme: 'dark',
  }),
  'lines-replay': lines({ replay: record('lines-board classic'), at: '20', marks: 'A1-C3=1' }),
  'tanks-diagram': tanks({
    diagram: 'E...E..../.##.@@.%%/.##....%%/~~..__.../.1.###.2./...#B#...',
    marks: 'B5-B4 yellow, E6=base',
  }),
  'tanks-campaign': tanks({ replay: record('tank-arena campaign'), at: '700' }),
  'tanks-arena': tanks({ replay: record('tank-arena arena'), at: '600', theme: 'dark' }),
  'tanks-own-map': tanks({ replay: record('tank-arena own map'), at: '200' }),
};

before(async () => {
  await initWasm(readFileSync(join(ROOT, 'node_modules/@resvg/resvg-wasm/index_bg.wasm')));
  const { outputFiles } = buildSync({
    entryPoints: [join(ROOT, 'components/tools/pictures/index.ts')],
    bundle: true,
    write: false,
    globalName: 'pictures',
    target: 'es2022',
  });
  serve('/pictures.js', outputFiles[0].text);
});

function openPage() {
  const markup = '<!doctype html><script src="pictures.js"></script><body style="margin:0">';
  const viewport = { width: 900, height: 900, deviceScaleFactor: SCALE };
  return open(serve('/pictures.html', markup), { viewport });
}

const pictureOf = (page, embed) =>
  page.evaluate((given) => window.pictures.pictureOf(given, 'en'), embed);
const uriOf = (type, data) => `data:image/${type};base64,${Buffer.from(data).toString('base64')}`;

async function screenshotOf(page, embed, { width, height }) {
  await page.evaluate(
    async ({ tag, values }, room) => {
      const element = document.createElement(tag);
      const attributes = { theme: 'light', storage: 'off', ...values };
      for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
      element.style.width = `${room}px`;
      document.body.replaceChildren(element);
      // A long record opens under a progress bar, which goes with the toolbar.
      do await new Promise(requestAnimationFrame);
      while (!element.hasUpdated || element.shadowRoot.querySelector('progress'));
      element.toolbar = false;
      for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
    },
    embed,
    width,
  );
  const clip = { x: 0, y: 0, width, height };
  const options = { clip, captureBeyondViewport: false, optimizeForSpeed: true };
  return uriOf('png', await page.screenshot(options));
}

/** The most that two images differ in any square. */
function difference(page, uris, { width, height }) {
  return page.evaluate(
    async (sources, wide, tall, shown, side) => {
      const [columns, rows] = [wide, shown].map((length) => Math.floor(length / side));
      const meansOf = async (src) => {
        const image = Object.assign(new Image(), { src });
        await image.decode();
        const context = new OffscreenCanvas(wide, tall).getContext('2d');
        context.fillStyle = '#fff';
        context.fillRect(0, 0, wide, tall);
        context.drawImage(image, 0, 0, wide, tall);
        const { data } = context.getImageData(0, 0, columns * side, rows * side);
        const means = new Float64Array(columns * rows * 4);
        for (let at = 0; at < data.length; at++) {
          const [x, y] = [(at >> 2) % (columns * side), (at >> 2) / (columns * side)];
          const square = Math.floor(y / side) * columns + Math.floor(x / side);
          means[square * 4 + (at & 3)] += data[at] / side ** 2;
        }
        return means;
      };
      const [first, second] = await Promise.all(sources.map(meansOf));
      return first.reduce((most, mean, at) => Math.max(most, Math.abs(mean - second[at])), 0);
    },
    uris,
    ...[width, height, height - FRAME_EDGE, SQUARE].map((length) => length * SCALE),
  );
}

describe('a picture', () => {
  for (const [name, embed] of Object.entries(SAMPLES)) {
    it(`of ${name} looks like its element, in a browser and in resvg`, async () => {
      const page = await openPage();
      const picture = await pictureOf(page, embed);
      const real = await screenshotOf(page, embed, picture);
      const fromElement = await difference(page, [real, uriOf('svg+xml', picture.svg)], picture);
      assert.ok(fromElement < MOST_DIFFERENCE, `It differs from the element by ${fromElement}.`);

      // resvg is given no fonts, since each machine has others.
      const wordless = uriOf('svg+xml', picture.svg.replace(/<text.*?<\/text>/g, ''));
      const drawn = new Resvg(picture.svg).render();
      const inResvg = await difference(page, [wordless, uriOf('png', drawn.asPng())], picture);
      assert.ok(inResvg < MOST_DIFFERENCE, `In resvg it differs by ${inResvg}.`);
    });
  }

  const SLIPS = {
    'a miss': ['sea-diagram', { diagram: field.replace('o', '.') }],
    'a mark': ['sea-replay', { marks: 'G9=next blue' }],
    'a ball’s colour': ['lines-diagram', { diagram: balls.replace('3', '6') }],
    'two ticks': ['tanks-campaign', { at: '702' }],
  };
  for (const [slip, [name, change]] of Object.entries(SLIPS)) {
    it(`that is wrong by ${slip} would be found out`, async () => {
      const { tag, values } = SAMPLES[name];
      const page = await openPage();
      const wrong = await pictureOf(page, { tag, values: { ...values, ...change } });
      const real = await screenshotOf(page, SAMPLES[name], wrong);
      const found = await difference(page, [real, uriOf('svg+xml', wrong.svg)], wrong);
      assert.ok(found > MOST_DIFFERENCE, `It differs by only ${found}.`);
    });
  }
});
