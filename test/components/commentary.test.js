// What an author adds to a replay.
import { expect } from 'chai';
import '../../components/index.ts';
import { lines, seaBattle, tanks } from '../../games/index.ts';
import {
  choose,
  errorsOf,
  expectAccessible,
  find,
  findAll,
  mount,
  settled,
  textOf,
  until,
} from '../support/element.js';

function recordOf(game, options) {
  const match = game.start({ seed: 1, ...options });
  while (!match.outcome) match.play(game.bot('normal', 1)(match.view(match.turn)));
  return match.record;
}

const BATTLE = recordOf(seaBattle, { size: 6, fleet: [3, 2] });
const COMMENTS =
  '<p data-at="3" data-marks="A1, B2-C3">Three</p><p data-at=" 6 ">Six</p><p>Always</p>';
const shown = (game) =>
  [...game.children]
    .filter((child) => child.checkVisibility())
    .map(({ textContent }) => textContent);
const stepOf = (game) => Number(find(game, '[type=range]').value);

describe('comments on a replay', () => {
  it('show only at their step, with their marks, and have buttons and places on the bar', async () => {
    const game = await mount(`<sea-battle replay="${BATTLE}">${COMMENTS}</sea-battle>`);
    const state = () => [stepOf(game), shown(game).join(), findAll(game, '.target g.mark').length];
    expect(state()).to.eql([0, 'Always', 0]);
    expect(findAll(game, '.comment-places i')).to.have.length(2);
    await choose(game, 'Next comment');
    expect(state()).to.eql([3, 'Three,Always', 2]);
    await expectAccessible(game);
    await choose(game, 'Next comment', 'Next comment');
    expect(state()).to.eql([6, 'Six,Always', 0]);
    await choose(game, 'Previous comment', 'Step forward');
    expect(state()).to.eql([4, 'Always', 0]);
  });

  it('stop play at each', async () => {
    const game = await mount(`<sea-battle replay="${BATTLE}" at="2">${COMMENTS}</sea-battle>`);
    await choose(game, 'Speed 1×', 'Speed 2×', 'Speed 4×', 'Play');
    await until(() => stepOf(game) === 3);
    await choose(game, 'Play');
    await until(() => find(game, '[aria-label=Play]'));
    expect(stepOf(game)).to.equal(6);
  });

  it('are not for a linked replay', async () => {
    location.hash = new URLSearchParams({ in: 'sea-battle', replay: recordOf(seaBattle, {}) });
    const game = await mount(
      `<sea-battle replay="${BATTLE}" marks="A1"><p data-at="0">Mine</p></sea-battle>`,
    );
    expect([shown(game), findAll(game, '.mark, .comments')]).to.eql([[], []]);
  });

  it('tell the author of a bad step or mark', async () => {
    for (const [child, message] of [
      ['<p data-at="999">', /data-at cannot be "999".*up to \d+, the length/],
      ['<p data-at="1" data-marks="G1">', /data-marks, item "G1".*last cell is F6/],
    ]) {
      expect(
        errorsOf(await mount(`<sea-battle replay="${BATTLE}">${child}</sea-battle>`)).join(),
      ).to.match(message);
    }
  });
});

describe('a replay', () => {
  it('of Lines takes marks, and one of tanks says that it does not', async () => {
    const game = await mount(
      `<lines-board replay="${recordOf(lines, { moves: 2 })}" marks="A1-B2"></lines-board>`,
    );
    expect(findAll(game, '[part=board] .arrow')).to.have.length(1);
    const arena = await mount(
      `<tank-arena replay="${recordOf(tanks, { ticks: 9 })}" marks="A1"></tank-arena>`,
    );
    expect(errorsOf(arena).join()).to.contain('only on its diagrams');
  });

  it('from one side shows only what that player knew', async () => {
    const game = await mount(`<sea-battle replay="${BATTLE}" at="2"></sea-battle>`);
    const seen = [];
    for (const side of ['both', 'first', 'second']) {
      game.side = side;
      await settled(game);
      seen.push([
        game.view.player,
        findAll(game, '.own .ship').length,
        findAll(game, '.target :is(.ship, .on-ship)').length,
      ]);
    }
    expect(seen).to.eql([
      [0, 2, 7],
      [0, 2, 0],
      [1, 2, 0],
    ]);
  });

  for (const [tag, record, outcome] of [
    ['sea-battle', BATTLE, /Player \d wins/],
    ['lines-board', recordOf(lines, { moves: 2 }), /No moves left/],
    ['tank-arena', recordOf(tanks, { ticks: 9 }), /Time is up/],
  ]) {
    it(`of ${tag} shows the outcome at its end, and not before`, async () => {
      const game = await mount(`<${tag} replay="${record}" toolbar="off"></${tag}>`);
      await until(() => outcome.test(textOf(game, '[part=status]')));
      game.at = 1;
      await until(() => !outcome.test(textOf(game, '[part=status]')));
    });
  }
});

describe('links', () => {
  it('to a replay can be followed again after Close, which names no game since none waits', async () => {
    const game = await mount('<sea-battle></sea-battle>');
    for (let visit = 0; visit < 2; visit++) {
      location.hash = new URLSearchParams({ in: 'sea-battle', replay: BATTLE });
      await choose(game, 'Close');
      expect([find(game, '.replay'), location.hash]).to.eql([null, '']);
    }
  });

  it('from a preview lead to the page that its holder names', async () => {
    const holder = await mount(
      '<div data-recess-links="https://example.com/games/"><lines-board id="a" moves="1"></lines-board></div>',
    );
    const game = holder.firstElementChild;
    game.play(lines.bot('easy')(game.view));
    await choose(game, 'Share', 'Copy a replay link');
    expect((await until(() => find(game, '.copy'))).value).to.match(
      /^https:\/\/example.com\/games\/#in=lines-board&replay=RG1/,
    );
  });
});
