// An author's words in attributes and children, and what Markdown or a missing end tag does to them.
import { expect } from 'chai';
import '../../components/index.ts';
import {
  choose,
  click,
  errorsOf,
  find,
  findAll,
  mount,
  settled,
  textOf,
} from '../support/element.js';

const EXERCISE = 'sea-battle diagram="x../.../..." answer="B1"';
const WORDS = 'caption="Where <b>next</b>?" right="Yes" wrong="No"';
const wordsOf = (element) => findAll(element, '.words').map(({ textContent }) => textContent);
const shoot = (element, index) => click(findAll(element, '[role=gridcell]')[index]);
const isBelowBoard = (element, node) =>
  node.getBoundingClientRect().top >= find(element, '.frame').getBoundingClientRect().bottom;

async function inside(markup) {
  const element = (await mount(markup)).querySelector('sea-battle');
  await settled(element);
  return element;
}

describe('words in attributes', () => {
  it('are plain text, and each shows in its turn', async () => {
    const element = await mount(`<${EXERCISE} ${WORDS}></sea-battle>`);
    expect(wordsOf(element)).to.eql(['Where <b>next</b>?']);
    await shoot(element, 8);
    expect(wordsOf(element)).to.eql(['Where <b>next</b>?', 'No']);
    await choose(element, 'Show answer');
    element.caption = 'Now?';
    await settled(element);
    expect(wordsOf(element)).to.eql(['Now?', 'Yes']);
  });

  it('give way to children of the same role alone', async () => {
    const element = await mount(
      `<${EXERCISE} ${WORDS}>Mine<p slot="right">Well done</p></sea-battle>`,
    );
    await shoot(element, 8);
    expect(wordsOf(element)).to.eql(['No']);
    await shoot(element, 1);
    expect([wordsOf(element), element.innerText]).to.eql([[], 'Mine\n\nWell done']);
  });

  it('are not outranked by a grid, white space or the fallback, which never shows', async () => {
    for (const more of ['', 'diagram']) {
      const element = await mount(`<lines-board ${more} caption="Look">
        <a slot="fallback" href="#">No script</a> <pre>11.../...../..1../...../.....</pre>
      </lines-board>`);
      expect([errorsOf(element), wordsOf(element), element.innerText]).to.eql([[], ['Look'], '']);
    }
  });
});

describe('a tag that was never closed', () => {
  for (const [rest, markup] of Object.entries({
    'a heading': '<p>Next</p><h2>More</h2>',
    paragraphs: '<p>Next</p><p>And</p><p>Last</p>',
    'another tag': '<p>Next</p><sea-battle diagram="../.."></sea-battle>',
    'text after its answers': '<p slot="wrong">No</p><p>Next</p>',
  })) {
    it(`keeps its caption, and leaves ${rest} below it as the page has it`, async () => {
      const element = await inside(`<div><${EXERCISE} caption="Where?" />${markup}</div>`);
      const next = element.querySelector('p:not([slot])');
      expect(wordsOf(element)).to.eql(['Where?']);
      expect(isBelowBoard(element, next)).to.equal(true);
      expect(getComputedStyle(next).textAlign).to.equal('start');
    });
  }

  it('does not hide the page’s code as if that were its grid', async () => {
    const element = await inside(`<div><${EXERCISE} /><pre>npm install</pre></div>`);
    expect(element.innerText).to.equal('npm install');
  });

  it('is not one with a question and two answers', async () => {
    const children = '<p>Where?</p><p slot="right">Yes</p><p slot="wrong">No</p>';
    const element = await mount(`<${EXERCISE}>${children}</sea-battle>`);
    expect(isBelowBoard(element, element.firstElementChild)).to.equal(false);
  });
});

describe('a tag that Markdown has put in a paragraph', () => {
  for (const children of ['<p>Where?</p><p slot="right">Yes</p>', '<p data-at="1">A comment</p>']) {
    it(`gives the cure when ${children} has been pushed out`, async () => {
      const element = await inside(`<div><p><${EXERCISE}>${children}</sea-battle></p></div>`);
      expect(textOf(element, '.problem')).to.contain('Put <div> on a line before the tag');
    });
  }

  it('is not blamed for the next tag’s children', async () => {
    const split = `<p><${EXERCISE}><p slot="right">Yes</p></sea-battle></p>`;
    const element = await inside(`<div><p><${EXERCISE}></sea-battle></p>${split}</div>`);
    expect(find(element, '.problem')).to.equal(null);
  });
});
