import { sendMouse } from '@web/test-runner-commands';
import { expect } from 'chai';
import '../../components/index.ts';
import { localDate } from '../../components/model/setup.ts';
import { lines, seaBattle, tanks } from '../../games/index.ts';
import {
  buttonOf,
  centreOf,
  choose,
  click,
  expectAccessible,
  find,
  findAll,
  heard,
  labelsOf,
  mount,
  playOut,
  press,
  reload,
  settled,
  textOf,
  until,
} from '../support/element.js';

const LOST_LINES = '<lines-board preset="classic" seed="1"></lines-board>';
const HUNT = '<sea-battle solo seed="1"></sea-battle>';

function finished(game, options, level) {
  const match = game.start(options);
  const bot = game.bot(level, 1);
  while (!match.outcome) match.play(bot(match.view()));
  return match;
}

const cellOf = (game, { x, y }) => find(game, '[role=grid]').children[y].children[x];
const words = (game) => textOf(game, '.review-words');
const stepOf = (game) => find(game, '[type=range]').valueAsNumber;
const figures = (game) =>
  Object.fromEntries(
    findAll(game, '.ending dt').map((name) => [
      name.textContent,
      name.nextElementSibling.textContent,
    ]),
  );

async function ended(markup, bot) {
  const game = await mount(markup);
  await playOut(game, bot);
  await until(() => !textOf(game, '.ending').includes('…'));
  return game;
}

async function openLink(markup, record) {
  const game = await mount(markup);
  location.hash = `in=${game.localName}&replay=${record}`;
  return game;
}

async function guess(game, { from, to }) {
  for (const cell of [from, to]) await click(cellOf(game, cell));
  await settled(game);
}

describe('an ending', () => {
  it('has the shots, skill and luck of Sea Battle, and no best on a first game', async () => {
    const game = await ended(HUNT, seaBattle.bot('normal', 1));
    const { skill, luck } = seaBattle.review(game.record);
    expect(figures(game)).to.eql({
      Shots: `${game.outcome.score}`,
      Skill: `${skill}`,
      Luck: `${luck}`,
    });
    expect(textOf(game, '.remarks')).to.equal('');
  });

  it('says where a lost game of Lines could be saved', async () => {
    const game = await ended(LOST_LINES, lines.bot('easy', 1));
    const { skill, savableAt } = lines.review(game.record);
    expect(Object.keys(figures(game))).to.eql(['Score', 'Longest line', 'Skill']);
    expect(figures(game).Skill).to.equal(`${skill}`);
    expect(textOf(game, '.remarks')).to.contain(`saved at move ${savableAt + 1}.`);
  });

  for (const lock of ['hints="off"', 'goal="90"']) {
    it(`offers only the plain replay under ${lock}`, async () => {
      const game = await ended(HUNT.replace('solo', `solo ${lock}`), seaBattle.bot('normal', 1));
      expect(Object.keys(figures(game))).to.eql(['Shots']);
      await choose(game, 'Watch');
      expect([!!find(game, '.replay'), find(game, '.review, .track')]).to.eql([true, null]);
    });
  }
});

describe('a review of Sea Battle', () => {
  it('shows each costly shot on the heat map, as the player knew it', async () => {
    const game = await ended(HUNT, seaBattle.bot('easy', 1));
    const { skill, moves } = seaBattle.review(game.record);
    await choose(game, 'Review');
    expect(words(game)).to.match(new RegExp(`^Skill ${skill} Better choices .+ Luck \\d+ `));
    await until(() => textOf(game, '[role=log]').includes(`Skill ${skill}`));
    const texts = [];
    for (const label of ['Costliest shots', 'Next', 'Next']) {
      await choose(game, label);
      const shot = moves.findIndex(({ at }) => at === stepOf(game));
      const { best, loss } = moves[shot];
      expect(loss).to.equal(1);
      expect(words(game))
        .to.contain(`Shot ${shot + 1}:`)
        .and.contain(`${'ABCDEFGHIJ'[best.x]}${best.y + 1}`);
      expect(cellOf(game, best).ariaLabel).to.match(/unknown, \d+%$/);
      expect(findAll(game, '.on-ship')).to.eql([]);
      expect(findAll(game, '.mark.ring')).to.have.length(2);
      texts.push(words(game));
    }
    expect(texts.join()).to.contain('left a wounded ship').and.contain('could hold no ship');
    await expectAccessible(game);
    await choose(game, 'Summary');
    expect([words(game).startsWith('Skill'), find(game, '.heat')]).to.eql([true, null]);
  });

  it('calls the computer’s rival You, except in a link', async () => {
    const game = await ended(
      '<sea-battle size="5" fleet="2" seed="1">',
      seaBattle.bot('expert', 1),
    );
    const { record } = game;
    await choose(game, 'Review');
    game.shadowRoot.querySelector('[type=range]').focus();
    await press('Home');
    for (let step = 0; step < 3; step++) await choose(game, 'Step forward');
    expect(textOf(game, '.frame'))
      .to.contain('You: ')
      .and.not.match(/Player 1|You is/);
    location.hash = `in=sea-battle&replay=${record}`;
    await until(() => stepOf(game) === 0);
    for (let step = 0; step < 3; step++) await choose(game, 'Step forward');
    expect(textOf(game, '.frame')).to.contain('Player 1: ');
  });

  it('is of either of two people', async () => {
    const { record } = finished(seaBattle, { seed: 2 }, 'normal');
    const game = await openLink('<sea-battle></sea-battle>', record);
    await until(() => words(game));
    expect(words(game)).to.contain(`Player 1 · Skill ${seaBattle.review(record).skill}`);
    await choose(game, 'Player 2');
    await until(() => words(game));
    expect(words(game)).to.contain(`Player 2 · Skill ${seaBattle.review(record, 1).skill}`);
    await choose(game, 'Costliest shots');
    expect(game.view.player).to.equal(1);
  });

  it('is not added to an author’s replay', async () => {
    const { record } = finished(seaBattle, { seed: 2 }, 'normal');
    const game = await mount(`<sea-battle replay="${record}"></sea-battle>`);
    expect([!!find(game, '.replay'), find(game, '.review, .track')]).to.eql([true, null]);
  });
});

describe('a review of Lines', () => {
  it('asks for a better move before it shows one', async () => {
    const game = await ended(LOST_LINES, lines.bot('easy', 1));
    const { moves } = lines.review(game.record);
    await choose(game, 'Review', 'Key moves');
    const step = stepOf(game);
    const { played, best } = moves[step];
    const free = game.view.board.join('').replace(/\d/g, '').length;
    expect(textOf(game, '.track')).to.equal(`Free cells: ${free}`);
    expect([findAll(game, '.mark').length, words(game).includes('Find a better')]).to.eql([
      1,
      true,
    ]);
    await guess(game, played);
    expect(words(game)).to.contain('That gains little');
    // By keys, which here pick cells and do not play the replay.
    for (const cell of [best.from, best.to]) {
      cellOf(game, cell).focus();
      await press('Enter');
    }
    await settled(game);
    expect([words(game).includes('Well found'), stepOf(game)]).to.eql([true, step]);
    await choose(game, 'Show me');
    expect(words(game)).to.contain(`→ row ${best.to.y + 1}, column ${best.to.x + 1}`);
    expect(findAll(game, '.mark.arrow.green')).to.have.length(1);
    await expectAccessible(game);
  });

  it('plays on from the last chance of someone’s game, as practice that sets no best', async () => {
    const { record } = finished(lines, { preset: 'classic', seed: 1 }, 'easy');
    const { savableAt } = lines.review(record);
    const markup = '<lines-board mode="menu"></lines-board>';
    let game = await openLink(markup, record);
    await choose(game, 'Key moves', 'Next', 'Next', 'Next', 'Play on from here');
    expect([game.view.moves, location.hash, find(game, '.cover')]).to.eql([savableAt, '', null]);
    game = await reload(markup);
    await choose(game, 'Continue');
    expect([game.view.moves, textOf(game, '.mode-bar')]).to.eql([savableAt, 'Practice']);
    await playOut(game, lines.bot('easy', 1));
    expect(heard(game, 'game-end')[0].assisted).to.equal(true);
    await choose(game, 'Play again', 'Menu', 'Statistics');
    await until(() => find(game, 'table'));
    expect(textOf(game, '.numbers')).to.match(/Games 1 Best –/);
    expect(find(game, '.mode-bar')).to.equal(null);
  });

  it('opens from My games, and the statistics plot the skill of games without help', async () => {
    const markup = '<lines-board preset="classic" moves="8"></lines-board>';
    let game = await mount(markup);
    const skills = [];
    for (const level of ['easy', 'normal', 'helped']) {
      if (level === 'helped') game.hint();
      await playOut(game, lines.bot(level === 'easy' ? level : 'normal', 1));
      skills.push(lines.review(game.record).skill);
      await choose(game, 'Play again');
    }
    const label = `Skill in games without help: ${skills[0]}, ${skills[1]}`;
    await choose(game, 'Menu', 'Statistics');
    await until(() => find(game, `[aria-label="${label}"]`));
    await choose(game, 'My games');
    game = await reload(markup);
    await choose(game, 'Menu', 'My games', 'Review');
    await until(() => words(game)?.startsWith(`Skill ${skills[2]} `));
  });

  it('shows its progress on a long game', async () => {
    const { record } = finished(lines, { preset: 'easy', moves: 600 }, 'normal');
    const game = await openLink('<lines-board></lines-board>', record);
    await until(() => find(game, '.review progress')?.value > 0);
    await until(() => words(game));
  });
});

describe('a review of tanks', () => {
  const match = finished(tanks, { preset: 'campaign', stages: 1, stage: 3, seed: 2 }, 'easy');

  it('marks losses and pickups, and counts in time', async () => {
    const game = await openLink('<tank-arena></tank-arena>', match.record);
    await until(() => words(game));
    expect(words(game)).to.equal('Lives lost: 2. Pickups: 3.');
    expect(findAll(game, '.track i').map(({ className }) => className)).to.eql([
      'good',
      'good',
      '',
      '',
      'good',
    ]);
    const { ariaLabel, ariaValueText } = find(game, '[type=range]');
    expect([ariaLabel, ariaValueText]).to.eql(['Time', '0:00 / 1:39']);
    await choose(game, 'Key moments');
    expect([words(game), !!buttonOf(game, 'Pause')]).to.eql(['0:38 Bomb', true]);
    await expectAccessible(game);
  });

  it('leaves an author’s replay its ticks', async () => {
    const game = await mount(`<tank-arena replay="${match.record}"></tank-arena>`);
    await until(() => textOf(game, '.replay span') === `0 / ${match.view().tick}`);
  });
});

describe('any replay', () => {
  for (const [tag, match] of [
    ['sea-battle', finished(seaBattle, {}, 'normal')],
    ['lines-board', finished(lines, { moves: 60 }, 'normal')],
    ['tank-arena', finished(tanks, {}, 'normal')],
  ]) {
    it(`plays and pauses by Enter and Space, on the board and on the slider: ${tag}`, async () => {
      const game = await mount(`<${tag} replay="${match.record}"></${tag}>`);
      await until(() => !find(game, 'progress'));
      for (const target of [game, find(game, '[type=range]')]) {
        target.focus();
        for (const [key, label] of [
          ['Enter', 'Pause'],
          [' ', 'Play'],
        ]) {
          await press(key);
          await settled(game);
          expect(buttonOf(game, label), key).to.exist;
        }
      }
    });
  }

  it('stays where its slider is held, and plays on when that is let go elsewhere', async () => {
    const { record } = finished(lines, { moves: 60 }, 'normal');
    const game = await mount(`<lines-board replay="${record}"></lines-board>`);
    await choose(game, 'Play');
    const slider = find(game, '[type=range]');
    slider.scrollIntoView({ block: 'center' });
    const [x, y] = centreOf(slider);
    await sendMouse({ type: 'move', position: [x, y] });
    await sendMouse({ type: 'down' });
    let waits = 0;
    await until(() => ++waits > 20);
    expect(game.view.moves).to.equal(30);
    await sendMouse({ type: 'move', position: [x, y - 100] });
    await sendMouse({ type: 'up' });
    await until(() => game.view.moves > 30);
  });
});

describe('a link to a daily', () => {
  const recordOn = (date) =>
    finished(lines, { preset: 'classic', moves: 50, seed: `daily challenge ${date}` }, 'normal')
      .record;

  it('waits until that day’s challenge has been played', async () => {
    const record = recordOn(localDate());
    const game = await openLink('<lines-board></lines-board>', record);
    await until(() => textOf(game, '.notice')?.includes('still to play'));
    expect([find(game, '.replay'), game.view.moves]).to.eql([null, 0]);
    await choose(game, 'Daily');
    await playOut(game, lines.bot('easy', 1));
    await click(find(game, '.notice span button'));
    await until(() => words(game));
    expect(game.record).to.equal(record);
    await choose(game, 'Close');
    expect(find(game, '.notice')).to.equal(null);
  });

  it('opens at once if that day is past', async () => {
    const game = await openLink('<lines-board></lines-board>', recordOn('2026-01-05'));
    await until(() => words(game));
    expect(find(game, '.notice')).to.equal(null);
  });
});

describe('Sea Battle’s start screen', () => {
  it('offers both fleets at each level, and a win leads on with the same fleet', async () => {
    const game = await mount('<sea-battle mode="menu"></sea-battle>');
    const rows = findAll(game, '.modes.row');
    expect(labelsOf(game, '.row .mode').join()).to.equal('Easy,Normal,Expert,Easy,Normal,Expert');
    expect(game.view.rules.preset).to.equal('russian');
    await click(rows[1].querySelector('button'));
    await settled(game);
    expect(game.view.rules.fleet).to.eql([5, 4, 3, 3, 2]);
    do {
      game.newGame();
      await playOut(game, seaBattle.bot('expert', 1));
    } while (game.outcome.winners[0] !== 0);
    await choose(game, 'Play Normal');
    expect(game.view.rules.preset).to.equal('classic');
  });
});
