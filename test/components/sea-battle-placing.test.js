import { sendMouse } from '@web/test-runner-commands';
import { expect } from 'chai';
import '../../components/sea-battle/index.ts';
import { fleetFault } from '../../games/sea-battle/ships.ts';
import {
  buttonOf,
  centreOf,
  choose,
  click,
  find,
  findAll,
  mount,
  press,
  settled,
  textOf,
  until,
} from '../support/element.js';

const cell = (game, name) => find(game, `[part~=own] [aria-label^="${name},"]`);
const news = (game) => textOf(game, '[part=status] span');
const decks = (game) =>
  findAll(game, '[part~=own] [aria-label$=ship]')
    .map(({ ariaLabel }) => ariaLabel.split(',')[0])
    .join(' ');

/** Presses on the first node, passes over the others, and lets go on the last. */
async function drag(game, ...stops) {
  for (const [index, stop] of stops.entries()) {
    await sendMouse({ type: 'move', position: centreOf(cell(game, stop) ?? find(game, stop)) });
    if (index === 0) await sendMouse({ type: 'down' });
  }
  await sendMouse({ type: 'up' });
  await settled(game);
}

describe('placing ships in <sea-battle>', () => {
  it('draws a ship from either end, along the longer side of the stroke', async () => {
    const game = await mount('<sea-battle></sea-battle>');
    await drag(game, 'A1', 'D1');
    await drag(game, 'J5', 'I3');
    await click(cell(game, 'A9'));
    expect(decks(game)).to.equal('A1 B1 C1 D1 J3 J4 J5 A9');
    expect(news(game)).to.equal('To place: 3, 2, 2, 2, 1, 1, 1');
    expect(findAll(game, '.own .roll .gone')).to.have.length(3);
  });

  it('shows why a spot is illegal, and keeps the fleet as it was', async () => {
    const game = await mount('<sea-battle></sea-battle>');
    await drag(game, 'A1', 'D1');
    await drag(game, 'A5', 'B5');
    for (const [from, to, why] of [
      ['E2', 'F2', 'Ships may not touch.'],
      ['A8', 'D8', 'No ship of this length is left.'],
      ['A5', 'B1', 'Another ship is there.'],
    ]) {
      await drag(game, from, to);
      expect(news(game)).to.equal(why);
      expect(find(game, '.refused')).to.exist;
      expect(decks(game)).to.equal('A1 B1 C1 D1 A5 B5');
    }
  });

  it('drags a ship, turns it at a tap, and takes it back', async () => {
    const game = await mount('<sea-battle></sea-battle>');
    await drag(game, 'A1', 'C1');
    await drag(game, 'A1', 'J10');
    expect(decks(game), 'stopped by the edge').to.equal('H10 I10 J10');
    await click(cell(game, 'I10'));
    expect(decks(game), 'slid to fit').to.equal('I8 I9 I10');
    await drag(game, 'I8', 'H8', 'I8');
    expect(decks(game), 'a drag that comes back is no tap').to.equal('I8 I9 I10');
    await drag(game, 'I8', '.note p');
    expect(decks(game)).to.equal('');

    for (const name of ['A1', 'C3', 'E5', 'C3']) await click(cell(game, name));
    expect(decks(game)).to.equal('A1 E5');
    await choose(game, 'Take back');
    expect(decks(game)).to.equal('A1');
    await choose(game, 'Clear');
    expect(decks(game)).to.equal('');
  });

  it('takes a tap on each end when no single deck is left', async () => {
    const game = await mount('<sea-battle preset="classic"></sea-battle>');
    await click(cell(game, 'B2'));
    expect(news(game)).to.equal('Choose the other end.');
    await click(cell(game, 'B4'));
    expect(decks(game)).to.equal('B2 B3 B4');
  });

  it('does it all by keyboard, and says what happens', async () => {
    const game = await mount('<sea-battle size="5" fleet="3 1"></sea-battle>');
    cell(game, 'A1').focus();
    await press('Enter', 'ArrowRight', 'ArrowRight', 'Enter');
    expect(decks(game)).to.equal('A1 B1 C1');
    expect(textOf(game, '[role=log]')).to.contain('A1–C1');
    await press('Enter', 'ArrowDown', 'ArrowDown', 'r', 'Enter');
    expect(decks(game)).to.equal('C1 C2 C3');
    await press('Enter', 'ArrowLeft', 'Escape', 'Enter', 'Enter');
    expect(textOf(game, '[role=log] :last-child')).to.equal('Ships may not touch.');
    await press('ArrowLeft', ' ', ' ', 'Delete');
    expect(decks(game)).to.equal('C1 C2 C3');
    await press('Enter', 'Enter', 'Tab', 'Tab', 'Enter');
    await until(() => game.view.phase === 'shooting');
    expect(game.view.own).to.eql(['..S..', '..S..', 'S.S..', '.....', '.....']);
    expect(game.shadowRoot.activeElement.closest('[part~=target]')).to.exist;
  });

  it('shuffles round the ships already laid, and then the whole fleet', async () => {
    const game = await mount('<sea-battle seed="1"></sea-battle>');
    expect(buttonOf(game, 'Start').ariaDisabled).to.equal('true');
    await drag(game, 'A1', 'D1');
    await choose(game, 'Shuffle');
    const first = decks(game);
    expect(first).to.match(/^A1 B1 C1 D1( \w+){16}$/);
    await choose(game, 'Shuffle');
    expect(decks(game)).not.to.match(/^A1 B1 C1 D1/);
  });

  it('shuffles a dense fleet even when the ships laid leave it no room', async () => {
    const game = await mount('<sea-battle size="5" fleet="5 5 5"></sea-battle>');
    await drag(game, 'A2', 'E2');
    await choose(game, 'Shuffle', 'Start');
    expect(fleetFault(game.view.rules, game.view.fleet)).to.equal(undefined);
  });
});
