import { expect } from 'chai';
import {
  dataUriOf,
  hasPicture,
  pictureOf,
  pngOf,
} from '../../../components/tools/pictures/index.ts';
import records from '../../fixtures/records.json';

const record = (name) => records.find((each) => each.name === name).record;
const SEA = {
  tag: 'sea-battle',
  values: { diagram: '..x../.o.../...../...../.....', fleet: '3 2' },
};
const LINES = {
  tag: 'lines-board',
  values: { diagram: '111../...2./...2./...21/2....', line: '4' },
};
const TANKS = { tag: 'tank-arena', values: { diagram: 'E#@/~%_/1B2' } };
const SEA_REPLAY = { tag: 'sea-battle', values: { replay: record('sea-battle russian'), at: '2' } };
const LINES_REPLAY = {
  tag: 'lines-board',
  values: { replay: record('lines-board classic'), at: '9' },
};
const TANKS_REPLAY = {
  tag: 'tank-arena',
  values: { replay: record('tank-arena campaign'), at: '700' },
};

const changed = ({ tag, values }, more) => ({ tag, values: { ...values, ...more } });
const svgOf = async (embed, more, language = 'en') =>
  (await pictureOf(changed(embed, more), language)).svg;
const faultOf = (embed, more) => svgOf(embed, more).catch(({ message }) => message);

async function fileOf(...given) {
  const file = new DOMParser().parseFromString(await svgOf(...given), 'image/svg+xml');
  expect(file.querySelector('parsererror')).to.equal(null);
  return file;
}

const textsIn = (file) => [...file.querySelectorAll('text')].map((text) => text.textContent);

describe('pictures', () => {
  it('are offered for diagrams, exercises and replays, and not for games', () => {
    const game = { tag: 'lines-board', values: { mode: 'classic' } };
    const embeds = [SEA, changed(SEA, { answer: 'B1' }), TANKS_REPLAY, game];
    expect(embeds.map(hasPicture)).to.eql([true, true, true, false]);
  });

  const MOST_BYTES = [
    [changed(SEA, { heat: 'on', marks: 'A1=a, B3-D4 green, A5:C5=(a box) blue' }), 5000],
    [LINES, 7000],
    [TANKS, 20_000],
    [SEA_REPLAY, 25_000],
    [LINES_REPLAY, 20_000],
    [TANKS_REPLAY, 45_000],
  ];
  for (const [embed, most] of MOST_BYTES) {
    const kind = embed.values.replay ? 'replay' : 'diagram';
    it(`of a ${embed.tag} ${kind} are plain SVG that stands alone, in under ${most} bytes`, async () => {
      const [svg, file] = [await svgOf(embed), await fileOf(embed)];
      const PLAIN =
        /^(svg|title|defs|g|use|rect|path|text|clipPath|filter|feGaussianBlur|\w+Gradient|stop)$/;
      const names = [...file.querySelectorAll('*')].map(({ localName }) => localName);
      expect(names.filter((name) => !PLAIN.test(name))).to.eql([]);
      expect(svg).not.to.match(/var\(|color-mix|rgb|class=|NaN|undefined|[^ -~]/);
      const links = [...svg.matchAll(/(?:href="|url\()([^")]*)/g)].map(([, link]) => link);
      const ids = [...file.querySelectorAll('[id]')].map(({ id }) => `#${id}`);
      expect(links.filter((link) => !ids.includes(link))).to.eql([]);
      expect(new Set(ids).size).to.equal(ids.length);
      expect(svg.length).to.be.below(most);
    });
  }

  it('of an exercise are the same whatever its answer, marks and feedback', async () => {
    const secrets = { heat: 'on', marks: 'B1=here green', right: 'B1 it is', wrong: 'Try B1' };
    expect(await svgOf(SEA, { answer: 'B1', ...secrets })).to.equal(
      await svgOf(SEA, { answer: 'D1' }),
    );
    expect(await svgOf(LINES, { answer: 'E4-D1', marks: 'E4-D1' })).to.equal(
      await svgOf(LINES, { answer: 'A5-D5' }),
    );
  });

  it('of one side of a replay hold no ship that the player had not found', async () => {
    const shipsFor = async (side) =>
      (await fileOf(SEA_REPLAY, { side })).querySelectorAll('[fill-opacity=".22"]').length;
    expect([await shipsFor('both'), await shipsFor('first'), await shipsFor('second')]).to.eql([
      20, 10, 10,
    ]);
  });

  it('keep an author’s words as text, and the caption only as the title', async () => {
    const [caption, label] = ['</title><script>"A" & Б 😀', '<b>&"é'];
    const file = await fileOf(LINES, { caption: `${caption}\u0001\ud800`, marks: `A3=(${label})` });
    expect(file.querySelector('title').textContent).to.equal(caption);
    expect(textsIn(file)).to.eql([...'ABCDE12345', label]);
  });

  it('speak the embed’s language, or else the one that is given', async () => {
    const lettersIn = async (...given) => textsIn(await fileOf(SEA, ...given)).join('');
    expect(await lettersIn({}, 'ru')).to.equal('АБВГД12345');
    expect(await lettersIn({ lang: 'en' }, 'ru')).to.equal('ABCDE12345');
    expect((await fileOf(SEA, {}, 'ru')).querySelector('title').textContent).to.equal(
      'Морской бой',
    );
  });

  it('are light unless the embed is dark, whatever the page’s styles', async () => {
    const light = await svgOf(SEA);
    const style = document.head.appendChild(document.createElement('style'));
    style.textContent = ':root { color-scheme: dark; font-size: 30px } sea-battle { width: 9em }';
    const onDarkPage = await svgOf(SEA, { theme: 'auto' }).finally(() => style.remove());
    expect(onDarkPage).to.equal(light);
    expect(await svgOf(SEA, { theme: 'dark' })).not.to.equal(light);
  });

  it('show the step of a record that takes a while to open', async () => {
    const atOnce = await svgOf(LINES_REPLAY);
    let now = 0;
    // On so slow a machine, each slice of the work gets through only a few moves.
    performance.now = () => (now += 20);
    const inSlices = await svgOf(LINES_REPLAY).finally(() => delete performance.now);
    expect(inSlices).to.equal(atOnce).and.include('>9/80<');
  });

  it('are refused in the element’s own words', async () => {
    expect(await faultOf(SEA, { marks: 'Z9' })).to.include('Z9 is off the board');
    expect(await faultOf(SEA, { answer: 'C1', marks: 'B1' })).to.include('already open');
    expect(await faultOf(SEA_REPLAY, { at: '9999' })).to.include('the length of this record');
    expect(await faultOf(TANKS_REPLAY, { replay: 'RG1.cut' })).to.include('record');
    expect(await faultOf({ tag: 'sea-battle', values: {} })).to.include('Only a diagram');
    expect(await faultOf({ tag: 'bot-lab', values: {} })).to.include('has no pictures');
  });

  it('leave nothing in the page, and tell it nothing', async () => {
    const heard = [];
    const listening = new AbortController();
    for (const type of ['game-start', 'game-error'])
      addEventListener(type, () => heard.push(type), { signal: listening.signal });
    const before = [document.body.childElementCount, localStorage.length];
    await Promise.all([svgOf(TANKS_REPLAY), faultOf(SEA, { marks: 'Z9' })]);
    listening.abort();
    expect([document.body.childElementCount, localStorage.length]).to.eql(before);
    expect(heard).to.eql([]);
  });

  it('open from their data: URI at their size', async () => {
    const picture = await pictureOf(changed(SEA, { caption: 'Куда?' }), 'ru');
    const image = Object.assign(new Image(), { src: dataUriOf(picture) });
    await image.decode();
    expect([image.width, image.height]).to.eql([picture.width, picture.height]);
  });

  it('become a PNG that is sharp enough for a slide', async () => {
    const picture = await pictureOf(TANKS, 'en');
    const png = await pngOf(picture);
    const bitmap = await createImageBitmap(png);
    expect(png.type).to.equal('image/png');
    expect(bitmap.width).to.be.at.least(1000);
    expect(bitmap.width * picture.height).to.equal(bitmap.height * picture.width);
    const context = new OffscreenCanvas(bitmap.width, bitmap.height).getContext('2d');
    context.drawImage(bitmap, 0, 0);
    // Across the middle row go water, forest and ice. A stretched bitmap would blur their edges.
    const { data } = context.getImageData(0, bitmap.height * 0.55, bitmap.width, 1);
    const reds = data.filter((_, at) => at % 4 === 0);
    const steepest = Math.max(...reds.slice(1).map((red, x) => Math.abs(red - reds[x])));
    expect(steepest).to.be.above(100);
  });
});
