// Start screens, the collections, endings and challenges.
import { expect } from 'chai';
import '../../components/index.ts';
import { lines, replay, seaBattle, tanks } from '../../games/index.ts';
import { PUZZLES } from '../../games/lines/puzzles/collection.ts';
import {
  buttonOf,
  choose,
  errorsOf,
  expectAccessible,
  fill,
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

const menu = (tag, more = '') => mount(`<${tag} mode="menu" ${more}></${tag}>`);
const mainButton = (game) => labelsOf(game, ':is(.dialog, .start-menu) .primary')[0];
const solution = ({ rules, board }) => lines.solve({ ...rules, board }).moves[0];

describe('the start screen', () => {
  for (const [tag, modes, main] of [
    [
      'sea-battle',
      ['Easy', 'Normal', 'Expert', 'Easy', 'Normal', 'Expert', 'Daily', 'Two players'],
      'Normal',
    ],
    ['lines-board', ['Classic', 'Relaxed', 'Daily', 'Puzzles'], 'Classic'],
    ['tank-arena', ['Campaign', 'Easy', 'Arena', 'Classic arena', 'Duel', 'Daily'], 'Campaign'],
  ]) {
    it(`of ${tag} offers its modes, and starts no game`, async () => {
      const game = await menu(tag);
      expect(labelsOf(game, '.mode')).to.eql(modes);
      expect(mainButton(game)).to.equal(main);
      expect(game.heard).to.eql([]);
      await expectAccessible(game);
    });

    it(`of ${tag} offers only the page’s own game if it has a seed`, async () => {
      const game = await menu(tag, 'seed="7"');
      expect(findAll(game, '.start-menu button')).to.have.length(1);
      await choose(game, mainButton(game));
      expect(heard(game, 'game-start')[0].seed).to.equal('7');
    });
  }

  it('is one press from a game, which then waits behind Continue', async () => {
    let game = await menu('lines-board');
    await choose(game, 'Classic');
    expect(game.view.rules.preset).to.equal('classic');
    game.play(lines.bot('normal')(game.view));
    const { record } = game;
    await choose(game, 'Exit');
    expect(mainButton(game)).to.equal('Continue');
    await choose(game, 'Relaxed', 'Exit', 'Classic');
    expect(game.record).to.equal(record);
    game = await reload('<lines-board mode="menu"></lines-board>');
    await choose(game, 'Continue');
    expect(game.record).to.equal(record);
  });

  it('lays a fleet out, at the level that was chosen', async () => {
    const game = await menu('sea-battle');
    await choose(game, 'Expert');
    expect(findAll(game, '.own .ship')).to.have.length(10);
    await choose(game, 'Start');
    expect(game.view.fleet).to.have.length(10);
    expect(replay(game.record).notes.opponents[0].level).to.equal('expert');
  });

  it('leads back to a game under the player’s own settings', async () => {
    const game = await menu('lines-board');
    await choose(game, 'Relaxed', 'Menu', 'Settings');
    await fill(game, 'Rules', 'easy');
    await choose(game, 'New game');
    game.play(lines.bot('normal')(game.view));
    const { record } = game;
    await choose(game, 'Exit', 'Classic', 'Exit');
    await choose(game, 'Menu', 'My games', 'Continue');
    await until(() => !find(game, '.dialog'));
    expect(game.record).to.equal(record);
  });

  it('shows the fleet that it lays out for two people only after a hand-over', async () => {
    const game = await menu('sea-battle');
    await choose(game, 'Two players');
    expect(findAll(game, '.ship')).to.eql([]);
    await choose(game, 'I am Player 1');
    expect(findAll(game, '.own .ship')).to.have.length(10);
  });

  it('starts tanks for the people chosen', async () => {
    const game = await menu('tank-arena');
    await choose(game, '2 players', 'Arena');
    expect(game.view.rules).to.include({ seats: 2, preset: 'waves' });
  });

  it('says whom a duel is against, and shows the keys of each player', async () => {
    const game = await menu('tank-arena');
    const shown = () => [textOf(game, '.mode:nth-child(5)'), findAll(game, '.title kbd').length];
    expect(shown()).to.eql(['Duel Against the computer: Normal', 7]);
    await choose(game, '2 players');
    expect(shown()).to.eql(['Duel Against each other', 12]);
  });

  it('keeps the original arena one choice away', async () => {
    const game = await menu('tank-arena');
    await choose(game, 'Classic arena');
    expect(game.view.rules).to.eql(tanks.start({}).view(0).rules);
  });

  it('leaves Enter on a bare tank tag to start the arena', async () => {
    const game = await mount('<tank-arena></tank-arena>');
    game.focus();
    await press('Enter');
    await until(() => game.view.tick > 0);
    expect(game.view.rules).to.include({ preset: 'arena', lives: 1 });
  });

  it('shows a page’s map on the tank title', async () => {
    const game = await mount(
      '<tank-arena enemies="1" map="@@E@@/@@.@@/@@.@@/@@.@@/@@1@@"></tank-arena>',
    );
    expect(find(game, '.title .maze').getAttribute('viewBox')).to.equal('0 0 5 5');
  });
});

describe('mode', () => {
  it('has puzzles only in Lines', async () => {
    expect(errorsOf(await mount('<sea-battle mode="puzzles"></sea-battle>')).join()).to.contain(
      'menu, daily',
    );
  });

  it('comes from the address too', async () => {
    location.hash = 'lines-board/puzzles';
    expect(textOf(await menu('lines-board'), '.mode-bar')).to.contain('Puzzle 1');
  });
});

describe('the puzzles', () => {
  const PAGE = '<lines-board mode="puzzles"></lines-board>';
  const stars = (game) => findAll(game, '.ending .earned').length;

  it('give three stars at par, lead on, and are remembered', async () => {
    let game = await mount(PAGE);
    expect(textOf(game, '.mode-bar')).to.contain('Puzzle 1 Par: 1 move');
    await playOut(game, solution);
    expect(stars(game)).to.equal(3);
    expect(mainButton(game)).to.equal('Next puzzle');
    await choose(game, 'Next puzzle');
    game = await reload(PAGE);
    expect(game.view.board.join('/')).to.equal(PUZZLES[3].board);
    await choose(game, 'All puzzles');
    expect(findAll(game, '.entry')).to.have.length(60);
    expect(findAll(game, '.entry .earned')).to.have.length(3);
    await expectAccessible(game);
  });

  it('stand in groups by their idea, each with the stars that it had', async () => {
    // The 60th is the last of its group.
    const stored = { version: 1, data: { entry: 59, stars: 2, score: 9 } };
    localStorage.setItem('recess-games:lines-board:stars:59', JSON.stringify(stored));
    const game = await mount(PAGE);
    await choose(game, 'All puzzles');
    const ideas = [...new Set(PUZZLES.map(({ idea }) => idea))];
    const earned = findAll(game, '.group').map((group) =>
      [...group.querySelectorAll('.entry')].map(
        (entry) => entry.querySelectorAll('.earned').length,
      ),
    );
    expect(earned).to.eql(
      ideas.map((wanted) =>
        PUZZLES.flatMap(({ idea }, entry) => (idea === wanted ? (entry === 59 ? 2 : 0) : [])),
      ),
    );
  });

  it('have hints that follow a shortest solution, and cost a star', async () => {
    const game = await mount(PAGE);
    await choose(game, 'All puzzles');
    const [, ...others] = findAll(game, '.group');
    expect(others.map(({ open }) => open)).not.to.include(true);
    const crossings = others.find((group) => group.textContent.includes('Crossings'));
    crossings.querySelector('summary').click();
    crossings.querySelectorAll('.entry')[5].click();
    await settled(game);
    expect(textOf(game, '.mode-bar')).to.contain('Crossings · Puzzle 6');
    await playOut(game, () => game.hint());
    expect(game.view.moves).to.equal(PUZZLES.filter(({ idea }) => idea === 'cross')[5].par);
    expect(stars(game)).to.equal(2);
  });

  it('say when they can no longer be won, until the move is taken back', async () => {
    const game = await mount(
      '<lines-board spawn="0" line="3" board="11.../...../..1../...../1...."></lines-board>',
    );
    game.play({ from: { x: 2, y: 2 }, to: { x: 2, y: 0 } });
    await until(() => /no longer be won/.test(textOf(game, '[part=status]')));
    game.undo();
    await settled(game);
    expect(textOf(game, '[part=status]')).not.to.contain('no longer');
  });
});

describe('the campaign’s map', () => {
  const locked = (game) => findAll(game, '.entry[aria-disabled]').length;

  async function reach(game, stage) {
    const bot = tanks.bot('expert');
    while (game.view.stage < stage) {
      if (game.outcome) game.newGame();
      game.play(bot(game.view));
    }
    return game.view;
  }

  it('opens a stage once the one before is cleared, and shows its stars and score', async () => {
    let game = await menu('tank-arena');
    await choose(game, 'Campaign');
    expect([findAll(game, '.entry').length, locked(game)]).to.eql([15, 14]);
    await choose(game, '1. Orchard');
    const { score } = await reach(game, 2);
    game = await reload('<tank-arena mode="menu"></tank-arena>');
    await choose(game, 'Campaign');
    expect(locked(game)).to.equal(13);
    expect(textOf(game, '.entry')).to.contain(`${score} points`);
    expect(findAll(game, '.entry .earned')).not.to.be.empty;
    await choose(game, '2. Footbridges');
    expect(game.view).to.include({ stage: 2, score: 0 });
  });

  it('has open what the twelve stages had opened, and the boss among them', async () => {
    localStorage.setItem('recess-games:tank-arena:stage', '{"version":1,"data":6}');
    const game = await menu('tank-arena');
    await choose(game, 'Campaign');
    expect(locked(game)).to.equal(8);
    await choose(game, '5. Mortar');
    expect(find(game, '.boss').getAttribute('aria-label')).to.equal('Mortar');
    expect(find(game, '.boss').position).to.equal(1);
    await expectAccessible(game);
  });

  it('is offered on a page whose game is a whole campaign or run', async () => {
    for (const [attributes, modes] of [
      ['preset="campaign"', ['Campaign']],
      ['preset="run"', ['Campaign']],
      ['preset="run" stages="2"', []],
    ])
      expect(labelsOf(await mount(`<tank-arena ${attributes}>`), '.mode')).to.eql(modes);
  });

  it('gives a lost run a way on from its last stage, on Easy too', async () => {
    const game = await menu('tank-arena');
    await choose(game, 'Easy');
    await reach(game, 2);
    await playOut(game, () => ({ drive: 'right', fire: true }));
    await choose(game, 'Start at stage 2');
    expect(game.view).to.include({ stage: 2, score: 0 });
    expect(textOf(game, '.mode-bar')).to.equal('Stage 2 Footbridges · Practice Map');
    game.play({ drive: 'up' });
    const again = await reload('<tank-arena mode="menu"></tank-arena>');
    await choose(again, 'Arena', 'Exit', 'Easy');
    expect([again.view.stage, again.view.rules.wits]).to.eql([2, 'easy']);
  });
});

describe('an ending', () => {
  const HUNT = '<sea-battle solo size="5" fleet="2" seed="1"></sea-battle>';

  it('leaves the board in sight', async () => {
    const game = await mount(HUNT);
    await playOut(game, seaBattle.bot('easy'));
    const box = (selector) => find(game, selector).getBoundingClientRect();
    await until(
      () =>
        box('[part~=board]').bottom <= box('.ending').top ||
        box('[part~=board]').right <= box('.ending').left,
    );
    expect(find(game, '.ending').matches('.won')).to.equal(true);
  });

  it('leaves the toolbar in use', async () => {
    const game = await mount('<lines-board moves="1"></lines-board>');
    await playOut(game, lines.bot('easy'));
    await choose(game, 'Undo');
    expect([game.outcome, find(game, '.ending')]).to.eql([null, null]);
  });

  it('looks otherwise for a loss', async () => {
    const game = await mount(
      '<lines-board spawn="0" moves="1" line="3" board="11.../...../..1../...../....."></lines-board>',
    );
    await playOut(game, () => ({ from: { x: 0, y: 0 }, to: { x: 4, y: 4 } }));
    expect(find(game, '.ending').matches('.lost')).to.equal(true);
    expect(mainButton(game)).to.equal('Play again');
  });

  it('gives a challenge link with the score, which its taker is measured by', async () => {
    const first = await mount(HUNT);
    await playOut(first, seaBattle.bot('easy'));
    const { score } = first.outcome;
    await choose(first, 'Share', 'Copy a challenge link');
    const link = new URL((await until(() => find(first, '.copy'))).value);
    expect(link.hash).to.contain(`&beat=${score}`);
    location.hash = link.hash;
    const game = await reload('<sea-battle></sea-battle>');
    expect(textOf(game, '.mode-bar')).to.contain(`Score to beat: ${score}`);
    const [ship] = first.view.revealed;
    const decks = [ship, { x: ship.x + !ship.vertical, y: ship.y + ship.vertical }];
    await playOut(game, ({ history }) => decks[history.length]);
    expect(textOf(game, '.ending')).to.contain(`You beat the challenge’s ${score}!`);
  });
});

describe('solo', () => {
  it('shows one field, with the fleet placed, and takes no second player', async () => {
    const game = await mount('<sea-battle solo></sea-battle>');
    expect(findAll(game, '[part~=board]')).to.have.length(1);
    expect(game.play({ x: 0, y: 0 }).ok).to.equal(true);
    expect(buttonOf(game, 'Shuffle')).to.equal(undefined);
    expect(errorsOf(await mount('<sea-battle solo players="2"></sea-battle>')).join()).to.match(
      /solo.*players/,
    );
  });
});
