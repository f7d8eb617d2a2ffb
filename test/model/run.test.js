import { expect } from 'chai';
import { StarLog } from '../../components/element/progress/star-log.ts';
import { awardsOf } from '../../components/features/collection/awards.ts';
import { setupOf } from '../../components/model/modes.ts';
import { stages } from '../../components/tank-arena/campaign/map.ts';
import { beginRun } from '../../components/tank-arena/campaign/runs.ts';
import { definition as tankArena } from '../../components/tank-arena/definition.ts';
import { tanks } from '../../games/index.ts';
import { listed, newBrowser, open, play, playOut } from '../support/headless.js';

beforeEach(newBrowser);

const CAMPAIGN = { link: { mode: 'campaign' } };
const menu = (more) => open(tankArena, { mode: 'menu' }, more);
const starred = ({ context }) =>
  awardsOf(context, stages).flatMap((award, at) => (award ? at + 1 : []));

function playTo(game, stage) {
  const bot = tanks.bot('expert', 1);
  while (game.session.state.stage < stage) {
    if (game.session.outcome) beginRun(game, game.setup, game.session.options.stage);
    play(game, bot(game.session.view(0)));
  }
  return game;
}

function advanceToStage2({ session }) {
  while (session.due && session.state.stage < 2) session.advance();
  expect(session.state.stage).to.equal(2);
}

it('a run begins at stage 1, earns each stage’s stars, and is whole after a reload', () => {
  const game = playTo(menu(CAMPAIGN), 3);
  game.save();
  expect(starred(game)).to.eql([1, 2]);
  const { session } = menu(CAMPAIGN);
  while (session.seeking) session.seekSlice();
  expect(session.view(0)).to.eql(game.session.view(0));
});

it('the campaign’s address leads back to the run that waits, wherever that began', () => {
  const game = menu();
  beginRun(game, setupOf(stages.mode), 7);
  play(game, { drive: 'up' }).switchTo(
    setupOf(tankArena.modes.find(({ name }) => name === 'arena')),
  );
  expect(menu(CAMPAIGN).session.view(0)).to.include({ stage: 7, tick: 1 });
  playOut(menu(CAMPAIGN), () => ({ drive: 'right', fire: true }));
  expect(menu(CAMPAIGN).session.view(0)).to.include({ stage: 1, tick: 0 });
});

it('only a run from the first stage can set a best', async () => {
  const game = menu();
  for (const stage of [1, 2]) {
    beginRun(game, setupOf(stages.mode), stage);
    playOut(game, () => ({ drive: 'right', fire: true }));
  }
  const ranked = (await listed(game)).map(({ isPractice, result }) => [isPractice, result.ranked]);
  expect(ranked).to.have.deep.members([
    [false, true],
    [true, false],
  ]);
});

it('the stars of the twelve stages stay with their mazes, and a boss has its own', () => {
  const game = menu();
  new StarLog(game.store).add([3, 4, 11].map((entry) => ({ entry, stars: 2, score: 1 })));
  expect(starred(game)).to.eql([4, 6, 14]);
  beginRun(game, setupOf(stages.mode), 5);
  expect(starred(playTo(game, 6))).to.eql([4, 5, 6, 14]);
  expect([...new StarLog(game.store).all.keys()]).to.have.members([3, 4, 11, 12]);
});

it('Easy, a demo and a replay earn no stars', () => {
  const game = playTo(menu({ link: { mode: 'easy' } }), 2);
  const demo = open(tankArena, { preset: 'run', demo: 'expert', seed: 1 }, { place: 'demo' });
  advanceToStage2(demo);
  game.watch(demo.session.record);
  while (game.replay.seeking) game.seekSlice();
  game.replay.togglePlaying();
  advanceToStage2(game);
  expect(starred(game)).to.eql([]);
});
