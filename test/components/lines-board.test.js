import { emulateMedia, sendKeys, sendMouse } from '@web/test-runner-commands';
import { expect } from 'chai';
import '../../components/lines-board/index.ts';
import { lines, replay } from '../../games/index.ts';
import {
  buttonOf,
  centreOf,
  choose,
  click,
  expectAccessible,
  find,
  findAll,
  heard,
  isFirefox,
  mount,
  press,
  settled,
  textOf,
  unmount,
  until,
} from '../support/element.js';
import { replace } from '../support/replace.js';

/** The red ball at 4,2 finishes the top row at 4,0. Blue walls off the bottom left corner. */
const OPEN = '1111./...../....1/2..../.2...';
/** Any move but one that makes a line fills the board. */
const CROWDED = '12341/34123/12341/34123/123..';
const FINISH = { from: { x: 4, y: 2 }, to: { x: 4, y: 0 } };
const ASIDE = { from: { x: 4, y: 2 }, to: { x: 2, y: 2 } };
const LOSE = { from: { x: 2, y: 4 }, to: { x: 3, y: 4 } };

const start = (attributes = '', board = OPEN) =>
  mount(`<lines-board seed="1" ${board && `board="${board}"`} ${attributes}></lines-board>`);
const cell = (game, x, y) => findAll(game, '[part=cell]')[y * game.columns + x];
const status = (game) => textOf(game, '[part=status]');
const spoken = (game) => textOf(game, '[role=log] p:last-child');
const selected = (game) => find(game, '[aria-selected=true]');
const trail = (game) => find(game, '.trails path').getAttribute('d');
const figures = (game) => textOf(game, '.game-view .figures');
const motions = (game) =>
  find(game, '.art')
    .getAnimations({ subtree: true })
    .filter((animation) => !(animation instanceof CSSAnimation));

async function pick(game, ...cells) {
  for (const [x, y] of cells) await click(cell(game, x, y));
}

async function play(game, move) {
  expect(game.play(move)).to.eql({ ok: true });
  await settled(game);
}

/** Holds a move's animation at its first frame, so that the next input surely comes during it. */
async function playFrozen(game, move) {
  await play(game, move);
  expect(motions(game)).not.to.be.empty;
  for (const animation of motions(game)) animation.pause();
}

/** The balls that the eye sees, as a grid. */
function drawn(game) {
  const grid = game.view.board.map((row) => [...row].fill('.'));
  const { x: left, y: top, width } = find(game, '[role=grid]').getBoundingClientRect();
  const side = width / game.columns;
  for (const piece of findAll(game, '.big, .popped')) {
    if (getComputedStyle(piece).opacity === '0') continue;
    const [x, y] = centreOf(piece);
    grid[Math.floor((y - top) / side)][Math.floor((x - left) / side)] =
      piece.className.match(/color-(\d)/)[1];
  }
  return grid.map((row) => row.join(''));
}

describe('<lines-board>', () => {
  describe('the board', () => {
    it('opens the standard game with three balls, three small ones and the score below left', async () => {
      const game = await start('', '');
      expect(findAll(game, '[part=cell]')).to.have.length(100);
      expect(drawn(game)).to.eql(lines.start({ seed: 1 }).view().board);
      expect(findAll(game, '.big')).to.have.length(3);
      expect(findAll(game, '.small')).to.have.length(3);
      const board = find(game, '[part=board]').getBoundingClientRect();
      const score = find(game, '[part=score] b').getBoundingClientRect();
      expect(score.top).to.be.above(board.bottom);
      expect(score.left).to.be.closeTo(board.left, 10);
    });

    for (const [preview, small, listed] of [
      ['board', 3, 3],
      ['colors', 0, 3],
      ['off', 0, 0],
    ]) {
      it(`shows no more of the next balls than preview="${preview}" allows`, async () => {
        const game = await start(`preview="${preview}"`);
        expect(findAll(game, '.small')).to.have.length(small);
        expect(findAll(game, '.next .ball')).to.have.length(listed);
        expect(findAll(game, '[part=cell][aria-label*=Next]')).to.have.length(small);
      });
    }

    it('gives each of nine colours its own shape and name, small balls too', async () => {
      const game = await start('spawn="9"', '12345/6789./...../...../.....');
      const shapeOf = (piece) => piece.querySelector('path').getAttribute('d');
      const shapes = findAll(game, '.big').map(shapeOf);
      expect(new Set(shapes).size).to.equal(9);
      expect(findAll(game, '.small').map(shapeOf)).to.eql(
        game.view.next.map(({ color }) => shapes[color - 1]),
      );
      const names = findAll(game, '[part=cell]').map((node) => node.ariaLabel.split(',')[0]);
      expect(new Set(names.slice(0, 9)).size).to.equal(9);
    });

    it('keeps square cells inside 320 px for the extreme boards', async () => {
      for (const [columns, rows] of [
        [20, 20],
        [5, 20],
        [20, 5],
      ]) {
        const size = `columns="${columns}" rows="${rows}"`;
        const game = await start(
          `${size} spawn="9" moves="1000" lang="ru" style="width: 320px"`,
          '',
        );
        const { width, height } = cell(game, 0, 0).getBoundingClientRect();
        expect(width).to.be.closeTo(height, 1).and.above(13);
        expect(game.scrollWidth).to.equal(320);
        expect(drawn(game)).to.eql(game.view.board);
      }
    });
  });

  describe('selecting and moving', () => {
    it('selects a ball, which bounces, then another, and deselects on a second click', async () => {
      const game = await start();
      await pick(game, [0, 0]);
      expect(selected(game)).to.equal(cell(game, 0, 0));
      expect(spoken(game)).to.equal('Selected: red ball, row 1, column 1.');
      await until(() => find(game, '.selected .ball').getAnimations().length);
      await pick(game, [4, 2]);
      expect(selected(game)).to.equal(cell(game, 4, 2));
      await pick(game, [4, 2]);
      expect(selected(game)).to.equal(null);
      await pick(game, [2, 2]);
      expect(status(game)).to.equal('Pick a ball.');
      expect(game.view.moves).to.equal(0);
    });

    it('shows the path under the pointer, dims what is cut off, and says why it refuses', async () => {
      const game = await start();
      await pick(game, [4, 2]);
      await sendMouse({ type: 'move', position: centreOf(cell(game, 2, 2)) });
      expect(trail(game)).to.equal('M4,2,3,2,2,2');
      expect(findAll(game, '.cut-off')).to.eql([cell(game, 0, 4)]);
      await pick(game, [0, 4]);
      expect(trail(game)).to.equal('');
      expect([status(game), spoken(game)]).to.eql(Array(2).fill('No free path leads there.'));
      expect(selected(game)).to.equal(cell(game, 4, 2));
      await pick(game, [2, 2]);
      expect(heard(game, 'game-move')).to.eql([{ type: 'game-move', player: 0, move: ASIDE }]);
      expect(spoken(game)).to.match(/^Moved: red ball, row 3, column 3\. New: .+;.+;.+ Score: 0$/);
    });

    it('plays by keyboard alone, and announces a line', async () => {
      const game = await start();
      cell(game, 0, 0).focus();
      await press('Enter', 'Escape');
      expect(selected(game)).to.equal(null);
      await press('End', 'ArrowDown', 'ArrowDown', ' ', 'PageUp');
      expect(trail(game)).to.equal('M4,2,4,1,4,0');
      await press('Enter');
      expect(textOf(game, '[part=score]')).to.equal('Score 5');
      expect(spoken(game)).to.contain('Balls cleared: 5. Points: +5. Score: 5');
    });

    const changes = {
      'a move by the page': (game) => game.play({ from: { x: 0, y: 0 }, to: { x: 0, y: 1 } }),
      undo: (game) => game.undo(),
      'a new game': (game) => game.newGame(),
      'a new board': (game) => (game.board = CROWDED),
      'a replay': (game) => (game.replay = game.record),
    };
    for (const [name, change] of Object.entries(changes)) {
      it(`lets no selection or hint outlive ${name}`, async () => {
        const game = await start('spawn="0"');
        await play(game, ASIDE);
        game.hint();
        await pick(game, [3, 0]);
        change(game);
        await settled(game);
        expect(find(game, '[aria-selected=true], .selected, .cut-off, .hinted')).to.equal(null);
        const before = game.view;
        await pick(game, [4, 4]);
        expect(game.view).to.eql(before);
      });
    }
  });

  describe('animation', () => {
    it('rolls the ball, pops the line and floats the points, then rests on the true board', async () => {
      const game = await start();
      await playFrozen(game, FINISH);
      expect(drawn(game)).to.eql(OPEN.split('/'));
      expect(findAll(game, '.popped')).to.have.length(5);
      expect(textOf(game, '.points')).to.equal('+5');
      for (const animation of motions(game)) animation.finish();
      expect(drawn(game)).to.eql(game.view.board);
      expect(motions(game)).to.be.empty;
    });

    it('takes a whole move made while the last one is still rolling', async () => {
      const game = await start('spawn="1"');
      await playFrozen(game, ASIDE);
      await pick(game, [2, 2]);
      expect(drawn(game)).to.eql(game.view.board);
      await pick(game, [4, 0]);
      expect(game.view).to.include({ moves: 2, score: 5 });
    });

    for (const labels of [['Undo'], ['New game', 'New game']]) {
      it(`leaves nothing of a move in motion after ${labels[0]}`, async () => {
        const game = await start();
        await playFrozen(game, FINISH);
        await choose(game, ...labels);
        expect(motions(game)).to.be.empty;
        expect(drawn(game)).to.eql(OPEN.split('/'));
        expect(textOf(game, '[part=score]')).to.equal('Score 0');
      });
    }

    it('moves nothing under reduced motion', async function () {
      if (isFirefox) this.skip();
      await emulateMedia({ reducedMotion: 'reduce' });
      const game = await start();
      await play(game, FINISH);
      const moving = motions(game);
      await emulateMedia({ reducedMotion: 'no-preference' });
      expect(moving).to.be.empty;
      expect(drawn(game)).to.eql(game.view.board);
    });
  });

  describe('undo and hints', () => {
    it('undoes to the start by method and by Ctrl+Z, and re-rolls nothing', async () => {
      const game = await start();
      const opening = game.view;
      await play(game, ASIDE);
      const after = game.view;
      await play(game, lines.bot('easy', 1)(after));
      expect(game.undo()).to.equal(true);
      cell(game, 0, 0).focus();
      await sendKeys({ down: 'Control' });
      await press('z');
      await sendKeys({ up: 'Control' });
      expect(game.view).to.eql(opening);
      expect(spoken(game)).to.equal('Move undone.');
      expect(game.undo()).to.equal(false);
      await play(game, ASIDE);
      expect(game.view).to.eql(after);
      expect(replay(game.record).notes.assisted).to.equal(true);
    });

    for (const [layout, key, code, undoes] of [
      ['German', 'z', 'KeyY', true],
      ['German', 'y', 'KeyZ', false],
      ['Russian', 'я', 'KeyZ', true],
    ]) {
      it(`${undoes ? 'undoes' : 'does not undo'} by Ctrl+${key} on a ${layout} keyboard`, async () => {
        const game = await start();
        await play(game, ASIDE);
        cell(game, 0, 0).focus();
        const init = { key, code, ctrlKey: true, bubbles: true, composed: true };
        cell(game, 0, 0).dispatchEvent(new KeyboardEvent('keydown', init));
        expect(game.view.moves).to.equal(undoes ? 0 : 1);
      });
    }

    it('marks the expert move, plays it at one click, and ranks the game as assisted', async () => {
      const game = await start('moves="1"');
      const { from, to } = lines.bot('expert', 1)(game.view);
      expect(game.hint()).to.eql({ from, to });
      await settled(game);
      expect(findAll(game, '.hinted')).to.have.members(
        [from, to].map(({ x, y }) => cell(game, x, y)),
      );
      await pick(game, [to.x, to.y]);
      expect(heard(game, 'game-end')[0].assisted).to.equal(true);
      expect(game.hint()).to.equal(undefined);
      await choose(game, 'Close', 'Menu', 'Statistics');
      expect(textOf(game, 'table')).to.contain('with help');
    });

    it('gives neither with hints off', async () => {
      const game = await start('hints="off"');
      await play(game, ASIDE);
      expect([game.undo(), game.hint()]).to.eql([false, undefined]);
      expect(buttonOf(game, 'Undo') ?? buttonOf(game, 'Hint')).to.equal(undefined);
      expect(game.view.moves).to.equal(1);
    });
  });

  describe('endings and settings', () => {
    it('says that a full board is lost, and its main button starts again', async () => {
      const game = await start('', CROWDED);
      await play(game, LOSE);
      expect(spoken(game)).to.contain('the game is lost');
      await until(() => find(game, '.dialog'));
      expect(textOf(game, '.dialog')).to.contain('The board is full: the game is lost.');
      await choose(game, 'Play again');
      expect(drawn(game)).to.eql(CROWDED.split('/'));
    });

    it('reads a puzzle from a <pre>, counts its moves and keeps the best score', async () => {
      const rows = '1111.\n.....\n....1\n.....\n.....';
      const game = await mount(`<lines-board spawn="0" moves="2"><pre>${rows}</pre></lines-board>`);
      expect(status(game)).to.contain('Clear the board.');
      await play(game, FINISH);
      await until(() => find(game, '.dialog'));
      expect(textOf(game, '.dialog')).to.match(/Solved! Moves 1 Time 0:00/);
      await choose(game, 'Play again');
      expect(figures(game)).to.equal('Score 0 Move 0/2 Time 0:00 Best 5');
    });

    it('offers the presets by their modes’ names', async () => {
      const puzzle = await start();
      await choose(puzzle, 'Menu', 'Settings');
      expect(textOf(puzzle, 'details')).not.to.contain('Columns');
      unmount();
      const game = await mount('<lines-board></lines-board>');
      await choose(game, 'Menu', 'Settings');
      const presets = find(game, 'select');
      expect(presets.labels[0].textContent).to.match(/Rules\s*Relaxed\s*Classic\s*Easy/);
      presets.value = 'classic';
      presets.dispatchEvent(new Event('change'));
      await choose(game, 'New game');
      expect(findAll(game, '[part=cell]')).to.have.length(81);
    });
  });

  describe('time and sound', () => {
    it('times a game from its first move, not while hidden, and keeps the time through a reload', async () => {
      let now = 0;
      replace(performance, 'now', () => now);
      let game = await start();
      const pass = async (seconds, lively) => {
        await until(() => !!find(game, '.lively') === lively);
        now += seconds * 1000;
        game.requestUpdate();
        await settled(game);
        return figures(game).match(/\d+:\d\d/)[0];
      };
      expect(await pass(2, true)).to.equal('0:00');
      await play(game, ASIDE);
      expect(await pass(3, true)).to.equal('0:03');
      game.hidden = true;
      expect(await pass(4, false)).to.equal('0:03');
      game.hidden = false;
      expect(await pass(1, true)).to.equal('0:04');
      await play(game, game.hint());
      expect(await pass(2, true)).to.equal('0:06');
      unmount();
      game = await start();
      expect(await pass(0, true)).to.equal('0:06');
    });

    it('is silent until asked, and stops its music with the game', async () => {
      let notes = 0;
      const timers = new Set();
      const { start: startNote } = AudioScheduledSourceNode.prototype;
      replace(AudioScheduledSourceNode.prototype, 'start', function () {
        notes++;
        startNote.call(this);
      });
      const game = await start();
      await pick(game, [0, 0]);
      expect(notes).to.equal(0);
      await choose(game, 'Menu', 'Music');
      await until(() => notes > 0);
      game.pause();
      await settled(game);

      const { setTimeout: set, clearTimeout: clear } = window;
      replace(window, 'setTimeout', (...task) => {
        const timer = set(...task);
        timers.add(timer);
        return timer;
      });
      replace(window, 'clearTimeout', (timer) => {
        timers.delete(timer);
        clear(timer);
      });
      game.resume();
      await settled(game);
      expect(timers.size).to.equal(1);
      game.pause();
      await settled(game);
      expect(timers.size).to.equal(0);
    });
  });

  describe('watching', () => {
    it('spreads the path search from the selected ball, by itself or by the slider', async () => {
      const game = await start();
      const numbers = () =>
        findAll(game, '[part=cell]')
          .map((node) => node.textContent.trim() || '.')
          .join('');
      await choose(game, 'Menu', 'For learners', 'Path search');
      await pick(game, [4, 2]);
      await until(() => find(game, '.frontier'));
      find(game, '[type=range]').focus();
      await press('Home', 'ArrowRight', 'ArrowRight');
      expect(numbers()).to.equal('....2' + '...21' + '..21.' + '...21' + '....2');
      expect(status(game)).to.equal('Step 2. Cells reached: 8.');
      expect(find(game, '.cut-off')).to.equal(null);
      await press('End');
      expect(findAll(game, '.cut-off')).to.eql([cell(game, 0, 4)]);
    });

    for (const player of ['demo', 'bot']) {
      it(`lets a ${player} play, and takes no clicks`, async () => {
        const game = await start(player === 'demo' ? 'demo' : '');
        if (player === 'bot') game.bot = async (view) => lines.bot('easy', 1)(view);
        await until(() => game.view.moves > 0);
        cell(game, 0, 3).click();
        await settled(game);
        expect(selected(game)).to.equal(null);
        expect(status(game)).to.equal('A bot is playing.');
        expect(buttonOf(game, 'Undo')).to.equal(undefined);
        expect(spoken(game)).to.equal(undefined);
      });
    }

    it('draws a record as a still diagram, and animates a replay at its speed', async () => {
      const match = lines.start({ board: OPEN });
      match.play(FINISH);
      const game = await start(`replay="${match.record}" toolbar="off"`, '');
      expect(drawn(game)).to.eql(match.view().board);
      expect(findAll(game, 'button')).to.be.empty;
      expect(motions(game)).to.be.empty;
      expect(game.undo()).to.equal(false);
      Object.assign(game, { toolbar: true, at: 0 });
      await choose(game, 'Speed 1×', 'Speed 2×', 'Speed 4×');
      expect(drawn(game)).to.eql(OPEN.split('/'));
      buttonOf(game, 'Step forward').click();
      await settled(game);
      expect(motions(game)[0].playbackRate).to.equal(8);
    });
  });

  it('speaks Russian and Chinese', async () => {
    const game = await start('lang="ru"');
    expect(cell(game, 0, 3).ariaLabel).to.equal('синий шар, строка 4, столбец 1');
    game.lang = 'zh';
    await until(() => cell(game, 0, 3).ariaLabel === '蓝球, 第4行第1列');
  });

  for (const theme of ['light', 'dark']) {
    it(`passes axe on every screen, ${theme}`, async () => {
      const game = await start(`theme="${theme}" moves="1"`);
      const visit = async (...labels) => {
        await choose(game, ...labels);
        await expectAccessible(game);
      };
      await pick(game, [4, 2], [0, 4]);
      await visit();
      await visit('Menu', 'For learners', 'Path search');
      await visit('Menu', 'How to play');
      expect(textOf(game, '.dialog')).to.contain(
        '5, 6, 7, 8, 9 balls at once scores 5, 6, 7, 8, 9',
      );
      await visit('Close', 'Menu', 'Settings');
      await choose(game, 'Close');
      await play(game, FINISH);
      await until(() => find(game, '.dialog'));
      await visit();
      await visit('Review');
      await visit('Menu', 'Exit');
    });
  }
});
