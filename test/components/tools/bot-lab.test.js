import { expect } from 'chai';
import { BotLab } from '../../../components/tools/bot-lab/index.ts';
import { binsOf } from '../../../components/tools/bot-lab/results/histogram.ts';
import { inspect } from '../../../components/tools/bot-lab/protocol/inspect.ts';
import { Launcher } from '../../../components/tools/bot-lab/engine/index.ts';
import { workerScript } from '../../../components/tools/bot-lab/worker.ts';
import { lines, replay } from '../../../games/index.ts';
import {
  choose,
  expectAccessible,
  find,
  findAll,
  heard,
  mount,
  press,
  reload,
  settled,
  textOf,
  until,
} from '../../support/element.js';
import { failure, measure, prepend, printed, small, stageOf, status } from '../../support/lab.js';

describe('bot-lab: Measure', () => {
  it('gives the page records that replay to the charted scores', async () => {
    const lab = await mount('<bot-lab preset="easy" seed="week 3" games="3" moves="25"></bot-lab>');
    const { game, code, mean, error, games, levels } = await measure(lab);
    expect([game, code]).to.eql(['lines', lab.code]);
    expect(games.map(({ seed }) => seed)).to.eql(['week 3 1', 'week 3 2', 'week 3 3']);
    const scores = games.map(({ record }) => replay(record).outcome.score);
    expect(games.map(({ score }) => score)).to.eql(scores);
    expect(replay(games[0].record).view().rules).to.include({ preset: 'easy', moves: 25 });
    expect(textOf(lab, '.yours .figure')).to.equal(`${mean.toFixed(1)} ± ${error.toFixed(1)}`);

    const [a, b, c] = games.map(({ seed }) => {
      const match = lines.start({ preset: 'easy', seed, moves: 25 });
      const bot = lines.bot('easy', `bot ${seed}`);
      while (!match.outcome) match.play(bot(match.view()));
      return match.outcome.score;
    });
    const spread = Math.hypot(a - b, b - c, c - a) / Math.sqrt(18);
    expect(levels.easy.mean).to.be.closeTo((a + b + c) / 3, 1e-9);
    expect(levels.easy.error).to.be.closeTo(spread, 1e-9).and.above(0);
    expect(findAll(lab, '.bar rect')).to.have.length(4);
    expect((await measure(lab)).games).to.eql(games);
  });

  it('counts the shots that sink a fleet, and charges for one left afloat', async () => {
    const lab = await mount('<bot-lab game="sea-battle" size="6" fleet="3 2" games="3"></bot-lab>');
    for (const { score, record } of (await measure(lab)).games) {
      expect(replay(record).outcome).to.eql({ winners: [0], score, reason: 'fleet-sunk' });
    }
    lab.moves = 2;
    expect((await measure(lab)).mean).to.equal(36);
  });

  it('gives each game of tanks its own variables, though they are played at once', async () => {
    const lab = await mount('<bot-lab game="tank-arena" games="12" ticks="30"></bot-lab>');
    await prepend(lab, 'if (calls++ + undeclared++ !== 2 * view.tick) throw new Error("shared");');
    lab.code += 'let calls = 0; undeclared = 0;';
    const { games } = await measure(lab);
    expect(games.map(({ record }) => replay(record).view().tick)).to.eql(Array(12).fill(30));
  });

  it('puts a built-in bot in the other seat of a duel', async () => {
    const [{ record }] = (await measure(await small('game="tanks" preset="duel" level="easy"')))
      .games;
    expect(replay(record).notes.opponents[0]).to.include({ player: 1, level: 'easy' });
    expect(replay(record).outcome.reason).to.equal('time');
  });

  it('hands the bot a view and nothing else', async () => {
    const lab = await small();
    await prepend(lab, 'console.log(JSON.stringify([...arguments]));');
    await measure(lab);
    expect(JSON.parse(printed(lab)[0])).to.eql([
      lines.start({ preset: 'classic', seed: 1, moves: 4 }).view(),
    ]);
  });

  it('shows progress, and stops on request or on removal', async () => {
    const lab = await mount('<bot-lab games="1000"></bot-lab>');
    for (const stop of [() => choose(lab, 'Stop'), () => lab.parentNode.append(lab)]) {
      await choose(lab, 'Measure');
      await until(() => find(lab, 'progress')?.value > 0);
      expect(find(lab, 'progress').labels[0].textContent).to.include('Measuring: Your bot…');
      expect(findAll(lab, '[part=chart] :is(progress, rect)')).to.have.length(0);
      expect(textOf(lab, '.yours .figure')).to.equal('…');
      await stop();
      await settled(lab);
      expect([status(lab), find(lab, 'iframe'), find(lab, 'progress')]).to.eql([
        'Stopped.',
        null,
        null,
      ]);
    }
    expect(findAll(lab, '.cm-editor')).to.have.length(1);
  });
});

describe('bot-lab: an assignment', () => {
  it('shows its goal, and grades the mean against it', async () => {
    const lab = await mount('<bot-lab preset="easy" games="2" moves="60" goal="999"></bot-lab>');
    expect(textOf(lab, '.task')).to.equal('Task: a mean score of 999 or more');
    const { mean, grade } = await measure(lab);
    expect(grade)
      .to.equal(mean / 999)
      .and.above(0);
    expect(status(lab)).to.include(`Not passed: ${Math.floor(grade * 100)}%.`);
    lab.goal = Math.floor(mean);
    expect((await measure(lab)).grade).to.equal(1);
    expect(status(lab)).to.include('Passed: 100%.');
  });

  it('grades nothing if there is no goal, or an attribute is in error', async () => {
    const lab = await small();
    expect([(await measure(lab)).grade, find(lab, '.task')]).to.eql([null, null]);
    expect(status(lab)).not.to.include('Passed');
    const slipped = await small('goal="1" sede="1"');
    expect(textOf(slipped, '.problem')).to.include('no attribute sede: did you mean seed?');
    expect((await measure(slipped)).grade).to.equal(null);
  });

  it('lets a solo bot only shoot, and wants few shots', async () => {
    const lab = await mount(
      '<bot-lab game="sea-battle" solo size="5" fleet="2" games="2" goal="2"></bot-lab>',
    );
    expect(lab.code).not.to.include('fleet');
    const { mean, grade, games } = await measure(lab);
    expect(grade)
      .to.equal(2 / mean)
      .and.below(1);
    await choose(lab, 'Watch');
    await until(() => status(lab).startsWith('Game over'));
    expect(status(lab)).to.include(`Shots to sink the fleet: ${games[0].score}.`);
  });

  it('refuses a goal for a puzzle, and grades it by the games won', async () => {
    const lab = await mount(
      '<bot-lab spawn="0" line="3" board="11..1/...../...../...../....." games="4" moves="1" goal="5"></bot-lab>',
    );
    expect([lab.goal, textOf(lab, '.task')]).to.eql([undefined, undefined]);
    expect(heard(lab, 'game-error')[0].message).to.include('goal cannot go with a puzzle');
    lab.removeAttribute('goal');
    await settled(lab);
    expect(textOf(lab, '.task')).to.equal('Task: win every game');
    lab.code = `function bot() {
      self.games = (self.games ?? 0) + 1;
      return { from: { x: 4, y: 0 }, to: { x: self.games === 1 ? 3 : 2, y: 0 } };
    }`;
    expect((await measure(lab)).grade).to.equal(0.75);
  });
});

describe('bot-lab: experiments', () => {
  const MARKUP = '<bot-lab game="sea-battle" solo size="5" fleet="2" games="6"></bot-lab>';
  const compared = (lab) =>
    findAll(lab, '.pair select').map((list) => list.selectedOptions[0].text);
  const outlines = (lab) => findAll(lab, '.plot path').map((path) => path.getAttribute('d'));

  it('keep a run once, with its code and over a reload, to compare the next with', async () => {
    let lab = await mount(MARKUP);
    await prepend(lab, '"measured";');
    const { code } = await measure(lab);
    const figure = textOf(lab, '.yours .figure');
    await prepend(lab, '"typed since";');
    await choose(lab, 'Keep this run', 'Keep this run');

    lab = await reload(MARKUP);
    expect(findAll(lab, '.kept .figure').map((cell) => cell.textContent)).to.eql([figure]);
    lab.code = lab.code.replace('Math.random()', '0');
    await measure(lab);
    expect(compared(lab)).to.eql(['Your bot', 'Run 1']);
    const [yours, kept] = outlines(lab);
    expect(yours).not.to.equal(kept);
    findAll(lab, '.pair select')[0].focus();
    await press('ArrowDown');
    await settled(lab);
    expect(compared(lab)[0]).to.equal('Run 1');
    await choose(lab, 'Earlier drafts', 'Open');
    expect(lab.code).to.equal(code);

    lab.seed = 'other';
    await settled(lab);
    expect([find(lab, '.kept'), find(lab, '.histogram')]).to.eql([null, null]);
  });

  it('sort two lists into the same round bins', () => {
    expect(
      binsOf([
        [41, 45, 49],
        [50, 74],
      ]),
    ).to.eql({
      start: 40,
      width: 5,
      counts: [
        [1, 2, 0, 0, 0, 0, 0],
        [0, 0, 1, 0, 0, 0, 1],
      ],
    });
    expect(binsOf([[0, 0]])).to.eql({ start: 0, width: 1, counts: [[2]] });
    expect(binsOf([[0, 7000]]).width).to.equal(1000);
  });
});

describe('bot-lab: Watch', () => {
  for (const game of ['lines', 'tanks']) {
    it(`plays the chosen game of ${game} as Measure did, unheard by the page`, async () => {
      const lab = await mount(`<bot-lab game="${game}" games="2" moves="2"></bot-lab>`);
      const { games } = await measure(lab);
      find(lab, 'select').focus();
      await press('ArrowDown');
      await choose(lab, 'Watch');
      await until(() => status(lab).startsWith('Game over'));
      expect(stageOf(lab).record).to.equal(games[1].record);
      expect([lab.heard, localStorage.length, find(lab, 'iframe')]).to.eql([[], 0, null]);
    });
  }

  it('leaves a stopped game as a replay', async () => {
    const lab = await mount('<bot-lab game="sea-battle"></bot-lab>');
    await choose(lab, 'Watch');
    await until(() => stageOf(lab).view.history.length > 0);
    await choose(lab, 'Stop');
    expect(stageOf(lab).view.history).to.eql(replay(stageOf(lab).replay).view(0).history);
  });
});

describe('bot-lab: a faulty bot', () => {
  for (const label of ['Measure', 'Watch']) {
    it(`has its illegal move shown with the reason and position, in ${label}`, async () => {
      const lab = await small();
      await prepend(lab, 'if (view.moves) return { from: { x: 0, y: 0 }, to: { x: 10, y: 0 } };');
      expect(await failure(lab, label)).to.include(
        'Illegal move (off-field). That is off the field. { from: { x: 0, y: 0 }, to: { x: 10, y: 0 } } Game 1, move 2.',
      );
      expect(stageOf(lab).view.moves).to.equal(1);
      expect(textOf(lab, '.faulty')).to.include('if (view.moves) return');
    });
  }

  it('has its error shown with the line, after what it printed as text', async () => {
    const lab = await small();
    lab.code =
      'function bot(view) {\n  console.log("<b>", [1]);\n  return [].reduce(fail);\n}\nlet fail;';
    expect(await failure(lab)).to.match(/^Error in line 3: TypeError: .* Game 1, move 1\./);
    expect([printed(lab), textOf(lab, '.faulty')]).to.eql([
      ['<b> [ 1 ]'],
      'return [].reduce(fail);',
    ]);
  });

  // test/support/beginners has the rest.
  const FAULTS = {
    'function play() {}': /must define a function named bot\.$/,
    'let n = 1\nview => n': /^Error in line 2: .* returned: 1 /,
    'console.log(1);\nexport default (view) => "4"': /returned: '4' /,
  };
  for (const [code, message] of Object.entries(FAULTS)) {
    it(`is told what is wrong with ${JSON.stringify(code)}`, async () => {
      const lab = await small();
      lab.code = code;
      expect(await failure(lab)).to.match(message);
    });
  }

  it('has its line in a file that was handed in from Windows, with a shebang', async () => {
    const file = '\uFEFF#!/usr/bin/env node\r\nimport {\r\n  URL } from "url";\r\nthrow "up";\r\n';
    // The first line is where its label was.
    const code = `\r\n${file}`;
    const { signal } = new AbortController();
    const launch = { parent: document.body, signal };
    const run = await new Launcher(workerScript).launch({ code, language: 'javascript' }, launch);
    const { fault } = await run
      .bot(1)({})
      .catch((error) => error);
    expect(fault).to.include({ text: 'up', line: 5 });
  });

  it('can print anything', () => {
    const loop = { set: new Set(['a']), run: Math.max, none: null };
    loop.self = loop;
    expect(inspect(loop)).to.equal(
      "{ set: Set(1) { 'a' }, run: [Function: max], none: null, self: … }",
    );
    expect(inspect(Array(1e6).fill(Array(1e6).fill(0))).length).to.be.at.most(2001);
  });

  it('cannot fill the page with long lines or a long error', async () => {
    const lab = await small();
    await prepend(
      lab,
      `const long = 'x'.repeat(5000);
      for (let i = 0; i < 500; i++) console.log(...Array(500).fill(long));
      return new Promise(() => setTimeout(() => { throw new Error(long); }));`,
    );
    expect((await failure(lab)).length).to.be.within(2000, 2200);
    expect(printed(lab)[0]).to.have.length(2001);
    expect(printed(lab).join('').length).to.be.at.most(20_000);
  });
});

describe('bot-lab: the page', () => {
  it('shares links to a watched game only if there is a page that they would open', async () => {
    for (const [attribute, count] of [
      ['', 1],
      ['data-recess-links="https://example.com/"', 3],
    ]) {
      const lab = await mount(`<bot-lab moves="1" ${attribute}></bot-lab>`);
      await choose(lab, 'Watch');
      const game = await until(() => stageOf(lab).outcome && stageOf(lab));
      await until(() => find(game, '.ending'));
      await choose(game, 'Share');
      expect(findAll(game, '.list button')).to.have.length(count);
    }
  });

  it('reads attributes as typed, and replaces each bad one by its default', async () => {
    const lab = await mount(
      '<bot-lab game=" “Tanks” " at-once="2" games="0" size="8" lives="x"></bot-lab>',
    );
    expect([lab.game, lab.atOnce, lab.games, lab.lives, lab.moves]).to.eql([
      'tanks',
      2,
      10,
      1,
      3600,
    ]);
    const errors = heard(lab, 'game-error');
    expect(errors.map(({ code }) => code)).to.eql(['bad-option', 'unknown-option', 'bad-option']);
    expect(textOf(lab, '.problem')).to.include(errors[0].message);
    expect(textOf(await small('game="chess"'), '.problem')).to.include(
      'one of lines, sea-battle, tanks',
    );
  });

  it('keeps results over a change of theme, and drops them with the exercise', async () => {
    const lab = await small();
    await measure(lab);
    lab.theme = 'dark';
    await settled(lab);
    expect([findAll(lab, '.bar rect').length, stageOf(lab).theme]).to.eql([4, 'dark']);
    lab.colors = 4;
    await settled(lab);
    expect([findAll(lab, '.bar rect').length, stageOf(lab).view.rules.colors]).to.eql([0, 4]);
  });

  it('speaks the page’s language, in the starter too', async () => {
    const lab = await small('lang="ru"');
    expect(textOf(lab, '[part=chart]')).to.include('по 2 партиям. Не более 4 ходов');
    expect(lab.code).to.include('Верните');
    BotLab.addLanguage('de', { code: 'Dein Code' });
    lab.lang = 'de';
    await until(() => find(lab, '.cm-content').ariaLabel === 'Dein Code');
    expect(lab.code).to.include('Return');
  });

  it('has room for a game’s whole score in the list, at any width', async () => {
    const lab = await mount('<bot-lab game="sea-battle" games="10" moves="2" lang="ru"></bot-lab>');
    await choose(lab, 'Измерить');
    const list = find(lab, '.controls select');
    await until(() => list.textContent.includes('·'));
    const loose = lab.shadowRoot.querySelector('.coding').appendChild(list.cloneNode(true));
    loose.style.cssText = 'position: absolute; width: auto';
    for (const width of [240, 304, 500, 880]) {
      lab.style.width = `${width}px`;
      expect(list.offsetWidth, `at ${width} px`).to.be.at.least(loose.offsetWidth);
    }
  });

  for (const theme of ['light', 'dark']) {
    it(`is accessible and fits 320 px, ${theme}`, async () => {
      const lab = await small(`theme="${theme}"`);
      lab.style.width = '304px';
      await measure(lab);
      await expectAccessible(lab);
      await prepend(lab, 'console.log(view); missing("text", 1);');
      await failure(lab);
      await expectAccessible(lab);
      expect(lab.scrollWidth).to.equal(304);
    });
  }
});
