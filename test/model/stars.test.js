import { expect } from 'chai';
import { StarLog } from '../../components/element/progress/star-log.ts';
import { LocalSession } from '../../components/model/sessions/local-session.ts';
import { definition as tankArena } from '../../components/tank-arena/definition.ts';
import { Timeline } from '../../games/core/timeline.ts';
import { newBrowser, open } from '../support/headless.js';

beforeEach(newBrowser);

/** Two experts in what the controller takes for an online game, until they reach that stage. */
function playTogether(options, stage) {
  const { rules, bots } = tankArena;
  const session = new LocalSession(
    new Timeline(rules, { preset: 'campaign', seats: 2, ...options }, 1),
    bots,
  );
  const game = open(tankArena);
  const expert = bots.create('expert', 1);
  game.playRemote(session);
  while (session.state.stage < stage) session.advance((player) => expert(session.view(player)));
  return { game, score: session.state.score };
}

it('each stage that is cleared together earns its stars, with its own score', () => {
  const { game, score } = playTogether({}, 3);
  const [first, second] = new StarLog(game.store).all.values();
  expect([first.entry, second.entry, first.score + second.score]).to.eql([0, 1, score]);
  expect(Math.min(first.stars, second.stars)).to.be.within(1, 3);
});

it('a stage under easier rules earns none', () => {
  expect(new StarLog(playTogether({ enemies: 1 }, 2).game.store).all.size).to.equal(0);
});

it('the wins that release 1.1 kept become one item for each entry', () => {
  const { store } = open(tankArena);
  for (const [id, stars, score] of [
    ['a', 3, 10],
    ['b', 1, 20],
  ])
    store.open(`stars:4-${id}`, Object).save({ entry: 4, stars, score });
  new StarLog(store).add([]);
  expect(store.list('stars', (award, name) => ({ ...award, name }))).to.eql([
    { entry: 4, stars: 3, score: 20, name: 'stars:4' },
  ]);
});
