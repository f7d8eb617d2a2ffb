import { emulateMedia } from '@web/test-runner-commands';
import { expect } from 'chai';
import '../../components/tank-arena/index.ts';
import { Effects } from '../../components/tank-arena/picture/effects.ts';
import { replay, tanks } from '../../games/index.ts';
import {
  buttonOf,
  choose,
  click,
  expectAccessible,
  find,
  findAll,
  heard,
  isFirefox,
  press,
  settled,
  textOf,
  unmount,
  until,
} from '../support/element.js';
import {
  arena,
  CORRIDOR,
  down,
  EMPTY,
  enter,
  frames,
  IDLE,
  picture,
  playUntil,
  running,
  SPACE,
  started,
  tankOf,
  up,
  waiting,
} from '../support/arena.js';
import { replace } from '../support/replace.js';

/** The middle of the pixels in the player's yellow, as shares of the canvas. */
function yellowSpot(game) {
  const canvas = find(game, 'canvas');
  const { data, width, height } = canvas
    .getContext('2d')
    .getImageData(0, 0, canvas.width, canvas.height);
  const spot = { x: 0, y: 0, count: 0 };
  for (let at = 0; at < data.length; at += 4) {
    if (data[at] < 190 || data[at + 1] < 150 || data[at + 2] > 90) continue;
    spot.x += (at / 4) % width;
    spot.y += Math.floor(at / 4 / width);
    spot.count++;
  }
  return { x: spot.x / spot.count / width, y: spot.y / spot.count / height };
}

describe('the tank screens', () => {
  it('opens on a still title that shows the controls, where only Enter does anything', async () => {
    const game = await arena();
    expect(textOf(game, '.title')).to.include('↑←↓→ Drive').and.include('Space Fire');
    find(game, '.game').focus();
    await press(SPACE, 'ArrowUp', 'Escape', 'KeyA', 'Digit1');
    expect(game.heard).to.eql([]);
    expect(waiting.size).to.equal(0);
    await enter(game);
    expect(heard(game, 'game-start')).to.have.length(1);
    expect(find(game, '.title')).to.equal(null);
  });

  it('takes the keys after a click on Start or on New game', async () => {
    const game = await arena(EMPTY);
    for (const labels of [['Start'], ['New game', 'New game']]) {
      await choose(game, ...labels);
      await running();
      await press('ArrowLeft');
      await frames(1);
      expect(tankOf(game).facing).to.equal('left');
    }
  });

  it('pauses and resumes on Enter, and keeps the game that Esc leaves', async () => {
    const game = await started();
    await frames(10);
    await press('Enter');
    expect(textOf(game, '.over')).to.include('Paused');
    expect(waiting.size).to.equal(0);
    await press('Enter');
    await frames(10);
    await press('Escape');
    expect(heard(game, 'game-exit')).to.have.length(1);
    expect(buttonOf(game, 'Continue')).to.exist;
    await enter(game);
    expect(game.view.tick).to.equal(20);
    await press('Escape');
    await choose(game, 'New game', 'New game');
    await running();
    await frames(1);
    expect(game.view.tick).to.equal(1);
  });

  it('shows the end, rests once the explosion is over, and starts again on Enter', async () => {
    const game = await started(CORRIDOR);
    await down(SPACE);
    while (!game.outcome) await frames(1);
    await up(SPACE);
    expect(waiting.size).to.equal(1);
    await frames(60);
    expect(waiting.size).to.equal(0);
    await until(() => find(game, '.dialog'));
    expect(textOf(game, '.dialog')).to.match(/Victory!.*Score 100\s*Destroyed 1\s*Time 0:0\d/);
    expect(textOf(game, '[part=score]')).to.equal('Score 100');
    const said = findAll(game, '[role=log] p').map((line) => line.textContent);
    expect(said).to.include.members(['Score 0, Enemies 1, Lives 1', 'Enemies 0', 'Victory!']);
    await press('Enter');
    expect(game.outcome).to.equal(null);
  });

  it('tallies a stage, remembers the one reached, and offers to go on from it', async () => {
    const markup = 'preset="campaign" enemies="1" lives="9"';
    const game = await arena(markup);
    await playUntil(game, () => game.view.enemiesLeft === 0);
    expect(textOf(game, '.over')).to.match(/Stage 1 cleared.*Basic × 1 100/);
    await playUntil(game, () => game.view.stage === 2);
    expect(find(game, '.over')).to.equal(null);
    unmount();
    expect(buttonOf(await arena(`${markup} hints="off"`), 'Start at stage 2')).to.equal(undefined);
    unmount();
    const later = await arena(markup);
    await choose(later, 'Exit', 'Start at stage 2');
    expect(later.view.stage).to.equal(2);
    await choose(later, 'Exit', 'Start at stage 1', 'New game');
    expect(later.view.stage).to.equal(1);
  });

  it('keeps open a menu that was opened while a saved game was loading', async () => {
    const first = await arena();
    await playUntil(first, () => first.view.tick === 30);
    unmount();
    // Every slice of loading runs out of time before it has begun.
    let time = 0;
    const restoreClock = replace(performance, 'now', () => (time += 1000));
    const game = await arena();
    await choose(game, 'Menu');
    restoreClock();
    await until(() => game.view.tick === 30);
    await settled(game);
    expect(textOf(game, '#title')).to.equal('Menu');
  });

  it('leaves damaged preferences in place, and plays on the defaults', async () => {
    const damaged = '{"version":1,"data":{"keys":["KeyA"]}}';
    localStorage.setItem('recess-games:tank-arena:preferences', damaged);
    const game = await arena();
    expect(textOf(game, '.notice')).to.include('damaged');
    expect(textOf(game, '.keys')).to.include('↑←↓→');
    expect(localStorage.getItem('recess-games:tank-arena:preferences')).to.equal(damaged);
  });

  it('says what the browser lacks', async () => {
    replace(HTMLCanvasElement.prototype, 'getContext', () => null);
    expect(textOf(await arena(), '[role=alert]')).to.equal('This browser lacks Canvas 2D.');
  });

  it('offers only the settings that the preset uses', async () => {
    const game = await arena('preset="duel"');
    await choose(game, 'Menu', 'Settings');
    expect(textOf(game, 'fieldset')).to.include('Computer').and.include('Lives');
    expect(textOf(game, 'fieldset')).not.to.match(/Enem|Field|Stage/);
  });

  for (const theme of ['light', 'dark']) {
    it(`passes axe on every screen in the ${theme} theme`, async () => {
      const game = await arena(
        `theme="${theme}" preset="campaign" enemies="1" players="2" lives="9"`,
      );
      const check = () => settled(game).then(() => expectAccessible(game));
      await check();
      await playUntil(game, () => game.view.enemiesLeft === 0);
      await check();
      game.pause();
      await check();
      await choose(game, 'Menu', 'For learners', 'Inspect');
      await check();
      await choose(game, 'How to play');
      await check();
      await choose(game, 'Close', 'Menu', 'Settings');
      for (const details of findAll(game, 'details')) details.open = true;
      await check();
      game.ticks = 1;
      await playUntil(game, () => false);
      await choose(game, 'Result');
      await check();
    });
  }
});

describe('the tank clock', () => {
  it('keeps the same speed at any display rate, and never bursts', async () => {
    const game = await started(EMPTY);
    await frames(1);
    const ticksIn = async (count, hertz) => {
      const { tick } = game.view;
      await frames(count, hertz);
      return game.view.tick - tick;
    };
    for (const hertz of [30, 60, 144, 240]) expect(await ticksIn(hertz / 2, hertz)).to.equal(30);
    expect(await ticksIn(1, 0.1)).to.equal(5);
  });

  it('has a slow speed, which is remembered and is not help', async () => {
    const game = await arena(EMPTY);
    await choose(game, 'Menu', 'Settings');
    await click(findAll(game, '[type=checkbox]').at(-1));
    unmount();
    const later = await started(EMPTY);
    await frames(41);
    expect(later.view.tick).to.equal(21);
    expect(replay(later.record).notes.assisted).to.equal(false);
  });

  it('leaves every tick to a page that pauses before its first move', async () => {
    const game = await arena(EMPTY);
    game.pause();
    game.play(IDLE);
    await settled(game);
    expect([game.view.tick, heard(game, 'game-start').length]).to.eql([1, 1]);
    expect(textOf(game, '.over')).to.include('Paused');
    game.resume();
    await running();
  });

  it('waits for a thinking bot, and keeps a tap made meanwhile', async () => {
    const game = await started(`${EMPTY} players="2"`);
    let answer;
    game.bot = () => new Promise((resolve) => (answer = resolve));
    await frames(2);
    const still = picture(game);
    await press(SPACE);
    await frames(20, 144);
    expect(picture(game)).to.equal(still);
    answer(IDLE);
    await until(() => game.view.tick === 1);
    expect(game.view.shells.map(({ player }) => player)).to.eql([1]);
  });

  it('plays a replay only when asked, at its speed', async () => {
    const match = tanks.start({ ticks: 50 });
    while (!match.outcome) match.play(IDLE);
    const game = await arena(`replay="${match.record}"`);
    expect(waiting.size).to.equal(0);
    await choose(game, 'Speed 1×', 'Play');
    await running();
    await frames(11);
    expect(game.view.tick).to.equal(21);
    await frames(30);
    expect(game.outcome).to.eql(match.outcome);
    expect(waiting.size).to.equal(0);
  });

  it('steps tick by tick under the teaching overlay, which counts as help', async () => {
    const game = await started('spawn-ticks="0"');
    await frames(3);
    await press('Enter');
    const plain = picture(game);
    await choose(game, 'Menu', 'For learners', 'Inspect');
    expect(picture(game)).not.to.equal(plain);
    await press('ArrowLeft');
    await choose(game, 'Step forward');
    expect([game.view.tick, tankOf(game).facing, waiting.size]).to.eql([5, 'left', 0]);
    expect(replay(game.record).notes.assisted).to.equal(true);
    game.hints = false;
    await choose(game, 'Menu');
    expect(buttonOf(game, 'For learners')).to.equal(undefined);
  });

  it('counts a hint and a bot partner as help, but not an opponent', async () => {
    const helped = (game) => replay(game.record).notes.assisted;
    expect(helped(await arena('seats="2"'))).to.equal(true);
    const duel = await arena('preset="duel"');
    expect([duel.seats, helped(duel)]).to.eql([2, false]);
    expect(duel.hint()).to.have.keys('drive', 'fire');
    expect(helped(duel)).to.equal(true);
  });
});

describe('the tank picture', () => {
  it('draws a tank between two ticks', async () => {
    const game = await started(EMPTY);
    await down('ArrowRight');
    await frames(4);
    await up('ArrowRight');
    const [{ tick }, { x }] = [game.view, yellowSpot(game)];
    await frames(3, 240);
    expect(game.view.tick).to.equal(tick);
    expect(yellowSpot(game).x).to.be.above(x);
  });

  it('follows the player over a large field, and keeps its size', async () => {
    const game = await arena();
    const { height } = game.getBoundingClientRect();
    Object.assign(game, { enemies: 0, fieldWidth: 4000, fieldHeight: 1000 });
    for (let tick = 0; tick < 400; tick++) game.play({ drive: 'left', fire: false });
    game.pause();
    await settled(game);
    expect(yellowSpot(game).x).to.be.closeTo(0.5, 0.02);
    expect(game.getBoundingClientRect().height).to.equal(height);
  });

  it('has a pixel for each of the screen’s under a transform', async () => {
    const game = await arena();
    const canvas = find(game, 'canvas');
    game.style.scale = '1.5';
    dispatchEvent(new Event('resize'));
    await until(() => canvas.width === canvas.clientWidth * 1.5 * devicePixelRatio);
  });

  it('scrolls the background, except under reduced motion', async function () {
    if (isFirefox) this.skip();
    const scrolls = async () => {
      const game = await started(EMPTY);
      await frames(1);
      const before = picture(game);
      await frames(10);
      const after = picture(game);
      unmount();
      return after !== before;
    };
    expect(await scrolls()).to.equal(true);
    await emulateMedia({ reducedMotion: 'reduce' });
    const calmlyScrolls = await scrolls();
    await emulateMedia({ reducedMotion: 'no-preference' });
    expect(calmlyScrolls).to.equal(false);
  });

  it('throws debris and shakes at an explosion, unless motion is reduced', () => {
    const explode = (reducedMotion) => {
      const effects = Object.assign(new Effects(), { reducedMotion });
      effects.show({ type: 'player-lost', x: 0, y: 0, player: 0, lives: 0 });
      return [effects.shake > 0, effects.world.sprites.some(({ vx }) => vx)];
    };
    expect(explode(false)).to.eql([true, true]);
    expect(explode(true)).to.eql([false, false]);
  });

  it('sounds a shot only when sound is on', async () => {
    let notes = 0;
    const { start } = OscillatorNode.prototype;
    replace(OscillatorNode.prototype, 'start', function (when) {
      notes++;
      start.call(this, when);
    });
    const game = await started(EMPTY);
    await press(SPACE);
    await frames(20);
    expect(notes).to.equal(0);
    game.sound = true;
    await press(SPACE);
    await frames(1);
    expect(notes).to.be.above(0);
  });
});
