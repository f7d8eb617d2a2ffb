import { expect } from 'chai';
import '../../components/sea-battle/index.ts';
import { offerOnline } from '../../components/features/online/handshake.ts';
import { replay, seaBattle } from '../../games/index.ts';
import { shipCells } from '../../games/sea-battle/ships.ts';
import {
  buttonOf,
  choose,
  click,
  expectAccessible,
  find,
  findAll,
  heard,
  mount,
  press,
  settled,
  textOf,
  unmount,
  until,
} from '../support/element.js';

const RULES = { size: 5, fleet: [2, 1] };
const SMALL = 'size="5" fleet="2 1" seed="1"';
const ship = (x, y, length) => ({ x, y, length, vertical: false });
const TOP = { fleet: [ship(0, 0, 2), ship(4, 0, 1)] };
const BOTTOM = { fleet: [ship(0, 4, 2), ship(4, 4, 1)] };

const cell = (game, side, { x, y }) =>
  findAll(game, `[part~=${side}] [part=cell]`)[y * game.size + x];
const prompt = (game) => textOf(game, '[part=status] b');
const news = (game) => textOf(game, '[part=status] span');
const drawn = (game, side) => findAll(game, `[part~=${side}] .ship:not(.sinking)`).length;
const hiddenFleet = (game) => replay(game.record).view(1).fleet;
const hiddenDecks = (game) => hiddenFleet(game).flatMap(shipCells);
const openWater = (game) => {
  const index = replay(game.record).view(1).own.join('').indexOf('.');
  return { x: index % game.size, y: Math.floor(index / game.size) };
};

async function play(game, ...moves) {
  for (const move of moves) expect(game.play(move)).to.eql({ ok: true });
  await settled(game);
  return game;
}

const battle = async (attributes = '') =>
  play(await mount(`<sea-battle ${SMALL} ${attributes}></sea-battle>`), TOP);

describe('<sea-battle> against the computer', () => {
  it('marks and announces each shot, and refuses an open cell', async () => {
    const game = await battle();
    const [bow, stern] = shipCells(hiddenFleet(game).find(({ length }) => length === 2));
    const name = ({ x, y }) => 'ABCDE'[x] + (y + 1);
    await click(cell(game, 'target', bow));
    expect(cell(game, 'target', bow).ariaLabel).to.equal(`${name(bow)}, hit`);
    await click(cell(game, 'target', bow));
    expect(news(game)).to.equal(`${name(bow)} is already open.`);
    await click(cell(game, 'target', stern));
    expect(textOf(game, '[role=log]')).to.contain(`You: ${name(stern)}, sunk.`);
    expect(find(game, '.target .roll').ariaLabel).to.equal('Afloat: 1');
    expect(find(game, '.target .sinking')).to.exist;
    expect(textOf(game, '[part=score]')).to.equal('2 shots');

    await play(game, openWater(game));
    expect(prompt(game)).to.equal('Computer is aiming…');
    expect(game.view.history, 'the reply is paced').to.have.length(3);
    await until(() => textOf(game, '[role=log]').includes('Computer: '));
    expect(find(game, '.own .last').getAttribute('d')).not.to.equal('');
  });

  it('draws the same page wherever the unhit ships are', async () => {
    const games = [
      await battle(),
      await mount('<sea-battle size=5 fleet=2,1 seed=2></sea-battle>'),
    ];
    await play(games[1], TOP);
    expect(hiddenFleet(games[0])).not.to.eql(hiddenFleet(games[1]));
    expect(find(games[0], '.frame').innerHTML).to.equal(find(games[1], '.frame').innerHTML);
  });

  it('keeps a win among the best results', async () => {
    const game = await battle();
    await play(game, ...hiddenDecks(game));
    await until(() => /You win!.*Shots 3\s*Skill \d+\s*Luck \d+/.test(textOf(game, '.dialog')));
    await expectAccessible(game);
    await choose(game, 'Close', 'Menu', 'Statistics');
    expect(textOf(game, '.dialog td b')).to.equal('3');
  });

  it('reveals the fleet after a loss, which is among the results but is no best', async () => {
    const game = await mount('<sea-battle size=5 fleet=1 shots=single level=easy></sea-battle>');
    // The computer's first shot depends on the seed alone, so a ship can be laid under it.
    const bot = seaBattle.bot('easy', 1);
    const match = seaBattle.start({ size: 5, fleet: [1], shots: 'single' });
    for (let fleets = 0; fleets < 2; fleets++) match.play({ fleet: [ship(0, 0, 1)] });
    match.play({ x: 4, y: 4 });
    const { x, y } = bot(match.view());
    game.seed = 1;
    await play(game, { fleet: [ship(x, y, 1)] });
    await play(game, openWater(game));
    expect(drawn(game, 'target')).to.equal(0);
    await until(() => prompt(game) === 'Computer wins');
    expect(drawn(game, 'target')).to.equal(1);
    expect((await until(() => find(game, '.ending.lost'))).textContent).to.contain(
      '0 of 1 ships sunk',
    );
    await choose(game, 'Close', 'Menu', 'Statistics');
    expect(textOf(game, '.dialog tr:last-child')).to.match(/^– 1 lost/);
    expect(textOf(game, '.numbers')).to.contain('Best –');
  });

  it('lets a tap or Enter skip the computer’s pause, and fires no shot by it', async () => {
    const game = await mount('<sea-battle preset="classic" seed="1"></sea-battle>');
    await play(game, game.hint());
    const shots = () => game.view.history.map(({ player }) => player);
    const cell = find(game, '.target [role=gridcell]:last-child');
    // With no wait between them, so that the pause cannot have run out by itself.
    for (const [x, skip] of [
      [0, () => cell.click()],
      [1, () => find(game, '.own .caption').click()],
      [2, () => cell.dispatchEvent(new KeyboardEvent('keydown', { key: 'Enter', bubbles: true }))],
    ]) {
      game.play({ x, y: 0 });
      skip();
    }
    expect(shots()).to.eql([0, 1, 0, 1, 0, 1]);
    // The rest of a double tap.
    cell.click();
    expect(shots()).to.have.length(6);
  });

  it('fires no shot by a press that began in the computer’s turn, however long it lasts', async () => {
    const game = await mount('<sea-battle preset="classic" seed="1"></sea-battle>');
    await play(game, game.hint());
    const cell = find(game, '.target [role=gridcell]:last-child');
    const send = (type) => cell.dispatchEvent(new PointerEvent(type, { bubbles: true, detail: 1 }));
    game.play({ x: 0, y: 0 });
    send('pointerdown');
    await until(() => game.view.history.length === 2);
    const seen = performance.now();
    await until(() => performance.now() > seen + 250);
    send('click');
    expect(game.view.history).to.have.length(2);
    ['pointerdown', 'click'].forEach(send);
    expect(game.view.history).to.have.length(3);
  });

  it('speaks Russian with Cyrillic columns, and Chinese', async () => {
    const game = await mount('<sea-battle lang="ru" size="16" shots="salvo"></sea-battle>');
    const letters = findAll(game, '.own [role=row]:first-child > *').map((c) => c.ariaLabel[0]);
    expect(letters.join('')).to.equal('АБВГДЕЖЗИКЛМНОПР');
    await play(game, game.hint());
    expect(prompt(game)).to.equal('Ваш ход ×10');
    expect(textOf(game, '[part=score]')).to.equal('0 выстрелов');
    game.lang = 'zh';
    await until(() => textOf(game, '.target b') === '电脑的舰队');
  });

  it('says in the settings that a fleet is too crowded', async () => {
    const game = await mount('<sea-battle lang="ru"></sea-battle>');
    await choose(game, 'Меню', 'Настройки');
    await click(find(game, 'summary'));
    find(game, '.dialog input').select();
    await press('5');
    expect(textOf(game, '.dialog .problem')).to.equal('Корабли не помещаются.');
  });

  for (const width of [304, 900]) {
    it(`keeps its height and fits ${width} px in every phase`, async () => {
      const game = await mount(`<sea-battle lang="ru" style="width: ${width}px"></sea-battle>`);
      const size = () => [game.scrollWidth, game.offsetHeight];
      const first = size();
      expect(first[0]).to.equal(width);
      expect(first[1]).to.be.below(640);
      await play(game, game.hint());
      expect(size()).to.eql(first);
      await play(game, ...hiddenDecks(game));
      expect(size()).to.eql(first);
    });
  }

  for (const theme of ['light', 'dark']) {
    it(`passes axe while placing, handing over and shooting, in the ${theme} theme`, async () => {
      const game = await mount(`<sea-battle ${SMALL} players=2 heat theme=${theme}></sea-battle>`);
      await expectAccessible(game);
      await play(game, TOP, BOTTOM, { x: 4, y: 4 });
      await expectAccessible(game);
      await choose(game, 'I am Player 1');
      await expectAccessible(game);
      await choose(game, 'How to play');
      await expectAccessible(game);
    });
  }
});

describe('help in <sea-battle>', () => {
  const assisted = (game) => replay(game.record).notes.assisted;

  it('shows a hint, and remembers it after a reload', async () => {
    const game = await battle();
    expect(assisted(game)).to.equal(false);
    const { x, y } = game.hint();
    await settled(game);
    expect(news(game)).to.equal(`Hint: ${'ABCDE'[x]}${y + 1}`);
    expect(find(game, '.target .advice')).to.exist;
    unmount();
    expect(assisted(await mount(`<sea-battle ${SMALL}></sea-battle>`))).to.equal(true);
  });

  it('does not give away the expert’s own fleet in a hint', async () => {
    const game = await mount('<sea-battle level="expert" seed="1"></sea-battle>');
    expect(game.hint()).not.to.eql(game.hint());
  });

  it('toggles the heat map without starting a new game', async () => {
    const game = await battle();
    await choose(game, 'Menu', 'Heat map');
    expect([game.heat, assisted(game), game.view.phase]).to.eql([true, true, 'shooting']);
    expect(cell(game, 'target', { x: 2, y: 2 }).ariaLabel).to.match(/^C3, unknown, \d+%$/);
    await choose(game, 'Menu', 'Heat map');
    expect(find(game, '.heat')).to.equal(null);
  });

  it('gives none with hints="off"', async () => {
    const game = await battle('heat hints="off"');
    const hint = buttonOf(game, 'Hint');
    await choose(game, 'Menu');
    const help = [game.hint(), find(game, '.heat'), hint, buttonOf(game, 'Heat map')];
    expect(help.filter(Boolean)).to.eql([]);
    expect(assisted(game)).to.equal(false);
  });
});

describe('<sea-battle> for two at one device', () => {
  const TWO = `<sea-battle ${SMALL} players="2"></sea-battle>`;
  const expectNoShips = (game) => {
    expect(findAll(game, '.game-view .ship, [aria-label$=ship]')).to.eql([]);
    expect(game.view.fleet).to.eql([]);
    expect(game.view.own.join('')).not.to.contain('S');
  };

  it('shows no ship between turns, nor after a reload', async () => {
    const game = await play(await mount(TWO), TOP);
    expectNoShips(game);
    await choose(game, 'I am Player 2');
    expect(textOf(game, '.own b')).to.equal('Player 2’s fleet');
    expectNoShips(await play(game, BOTTOM));
    await choose(game, 'I am Player 1');
    expect(game.view.fleet).to.eql(TOP.fleet);
    await press('Enter', 'Enter');
    expect(news(game)).to.equal('Player 1: A1, miss.');
    expectNoShips(game);
    await press('Tab', 'Enter');
    expect(game.view.fleet).to.eql(BOTTOM.fleet);
    expect([drawn(game, 'own'), drawn(game, 'target')]).to.eql([2, 0]);

    unmount();
    const reloaded = await mount(TWO);
    expectNoShips(reloaded);
    expect(buttonOf(reloaded, 'I am Player 2')).to.exist;
  });

  const expectNoTrace = (game) => {
    expectNoShips(game);
    expect(find(game, '.own [tabindex="0"]').ariaLabel).to.match(/^A1/);
    expect(`${textOf(game, '[role=log]')} ${news(game)}`).not.to.match(/B4|C4|E2/);
  };

  async function laidByKeys() {
    const game = await mount(TWO);
    cell(game, 'own', { x: 4, y: 1 }).focus();
    await press('Enter', 'Enter');
    cell(game, 'own', { x: 1, y: 3 }).focus();
    await press('Enter', 'ArrowRight', 'Enter');
    expect(textOf(game, '[role=log]')).to.contain('B4–C4');
    return game;
  }

  it('leaves neither the cursor nor what was announced for the other player', async () => {
    const game = await laidByKeys();
    await choose(game, 'Start');
    expectNoTrace(game);
    await choose(game, 'I am Player 2');
    expectNoTrace(game);
  });

  const BREAKS = {
    Exit: (game) => choose(game, 'Exit').then(() => game),
    'a pause': (game) => (game.pause(), settled(game).then(() => game)),
    'a reload': () => (unmount(), mount(TWO)),
  };
  for (const [name, interrupt] of Object.entries(BREAKS)) {
    it(`hides the ships after ${name}, until their player has the device again`, async () => {
      const game = await interrupt(await laidByKeys());
      expectNoTrace(game);
      if (find(game, '.cover')) await click(find(game, '.cover .primary'));
      expectNoTrace(game);
      await choose(game, 'I am Player 1');
      expect(drawn(game, 'own')).to.equal(2);
    });
  }
});

describe('<sea-battle> with others in the seats', () => {
  it('shows both fleets in a replay, and takes no shot', async () => {
    const match = seaBattle.start(RULES);
    for (const move of [TOP, BOTTOM, { x: 0, y: 4 }]) match.play(move);
    const game = await mount(`<sea-battle replay="${match.record}" toolbar="off"></sea-battle>`);
    expect([drawn(game, 'own'), drawn(game, 'target')]).to.eql([2, 2]);
    await click(cell(game, 'target', { x: 1, y: 4 }));
    expect(news(game)).to.equal('Player 1: A5, hit.');
  });

  it('plays a demo by itself, with the opponent’s fleet hidden', async () => {
    const game = await mount(`<sea-battle ${SMALL} demo></sea-battle>`);
    await until(() => heard(game, 'game-move').length === 2);
    await settled(game);
    expect([drawn(game, 'own'), drawn(game, 'target')]).to.eql([2, 0]);
    expect(find(game, '.note')).to.equal(null);
  });

  it('keeps a half-placed fleet when a remote friend places theirs', async () => {
    let play;
    offerOnline((guest) => void (play = guest.game));
    const game = await mount(`<sea-battle ${SMALL} heat></sea-battle>`);
    const match = seaBattle.start(RULES);
    let tell;
    play.playRemote({
      options: match.view().rules,
      notes: match.notes,
      people: [1],
      turn: 1,
      view: (player) => (player === 1 ? match.view(1) : expect.fail('read the friend’s view')),
      subscribe: (listener) => (tell = listener),
    });
    await settled(game);
    await click(cell(game, 'own', { x: 2, y: 2 }));
    tell({ type: 'move', player: 0, events: match.play(TOP).events });
    await settled(game);
    expect(drawn(game, 'own')).to.equal(1);
    expect(textOf(game, '.target b')).to.equal('Your friend’s fleet');
    expect(game.hint()).to.equal(undefined);
  });
});
