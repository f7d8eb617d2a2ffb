// How Check results judges records against an assignment. No browser is needed.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import {
  checked,
  checker,
  lines,
  played,
  seaBattle,
  tanks,
  versus,
  wrapped,
} from '../../support/checker.js';

const { binsOf, compareMarks, readAssignment } = checker;
const { writeLabel } = await import('../../../components/features/assignment/hand-in.ts');
const { PUZZLES } = await import('../../../games/lines/puzzles/collection.ts');

const WEEK = { preset: 'classic', seed: 'week 3', moves: 30 };
const WEEK_LINK = 'https://games.example/?embed=lines-board&preset=classic&seed=week+3&moves=30';

/** Students are named by their place, from `S0`. */
function marked(matches, assignment, goal) {
  const text = matches.map(
    (own, place) =>
      `S${place},${[own]
        .flat()
        .map(({ record }) => record)
        .join(' ')}`,
  );
  return checked(text.join('\n'), assignment && readAssignment(assignment, goal));
}
const standings = (...input) => marked(...input).marks.map(({ standing }) => standing);
const remarks = (...input) => marked(...input).rows.map((row) => row.remarks);

describe('the score is the student’s own', () => {
  it('in a lost battle, which fails and ranks below a win with more shots', () => {
    const battle = (student, level) =>
      played(
        seaBattle,
        { seed: 5 },
        { student, level, against: 'normal', notes: versus('normal') },
      );
    const games = Array.from({ length: 8 }, (_, student) => battle(student, 'normal'));
    const [won] = games
      .filter(({ outcome }) => outcome.winners[0] === 0)
      .sort((a, b) => b.score(0) - a.score(0));
    const [lost] = games
      .filter(({ outcome }) => outcome.winners[0] === 1)
      .sort((a, b) => a.score(0) - b.score(0));
    assert.ok(lost.score(0) < won.score(0) && lost.score(0) !== lost.outcome.score);

    const { rows, marks } = marked([lost, won], '?embed=sea-battle&seed=5&goal=40');
    assert.deepEqual(
      rows.map(({ outcome, score, grade }) => [outcome, score, grade]),
      [
        ['Lost', lost.score(0), 0],
        ['Won', won.score(0), Math.floor(4000 / won.score(0))],
      ],
    );
    assert.ok(compareMarks(...marked([won, lost]).marks) < 0);
    assert.deepEqual(binsOf(marks), [{ from: won.score(0), to: won.score(0), count: 1 }]);
  });

  it('in an unfinished game, which is graded as it stands', () => {
    const match = played(lines, WEEK, { level: 'normal', steps: 20 });
    const [{ outcome, score, grade }] = marked([match], WEEK_LINK, `${match.score(0) * 4}`).rows;
    assert.ok(score > 0);
    assert.deepEqual([outcome, score, grade], ['Unfinished', match.score(0), 25]);
  });

  it('and of several records, the best of the assignment’s counts', () => {
    const [weak, strong] = ['easy', 'normal'].map((level) => played(lines, WEEK, { level }));
    const easier = played(lines, { ...WEEK, colors: 3 }, { level: 'normal' });
    const scores = [weak, easier, strong].map((match) => match.score(0));
    assert.ok(scores[0] < scores[2] && scores[2] < scores[1]);
    const [row] = marked([[weak, easier, strong]], WEEK_LINK).rows;
    assert.deepEqual(
      [row.score, row.remarks],
      [scores[2], `3 records, with scores ${scores.join(', ')}. The best counts.`],
    );
  });
});

describe('the assignment', () => {
  const right = played(lines, WEEK, { level: 'normal' });
  const wrong = [
    played(lines, { ...WEEK, seed: 'week 2' }),
    played(lines, { ...WEEK, colors: 3 }),
    played(tanks, { seed: 'week 3', ticks: 50 }),
  ];
  const FORMS = {
    'a frame’s link': WEEK_LINK,
    'the builder’s address': 'index.html#edit=lines-board&preset=classic&seed=week%203&moves=30',
    'a challenge': `https://s.example/#in=week&challenge=${lines.start(WEEK).record}`,
    'a model record': ` ${right.record}\n`,
  };
  for (const [form, text] of Object.entries(FORMS)) {
    it(`is read from ${form}, and other games get no grade`, () => {
      const { rows } = marked([right, ...wrong], text, `${right.score(0) * 2}`);
      assert.deepEqual(
        rows.map((row) => [row.grade, row.remarks]),
        [
          [50, undefined],
          [undefined, 'Another seed: “week 2”.'],
          [undefined, 'Other rules: colors=3.'],
          [undefined, 'Another game: tank-arena.'],
        ],
      );
    });
  }

  it('grades nothing without a goal, which a model record never has', () => {
    const [{ grade, mark }] = marked([right], right.record).rows;
    assert.deepEqual([grade, mark.standing], [undefined, 'match']);
  });

  it('takes any seed if it sets none, and any day’s if it is daily', () => {
    const seeded = (options, ...seeds) =>
      seeds.map((seed) => played(lines, { ...options, seed }, { steps: 1 }));
    const games = seeded({}, '2026-03-02', 'mine');
    assert.deepEqual(standings(games, '?embed=lines-board'), ['match', 'match']);
    assert.deepEqual(standings(games, '?embed=lines-board&seed=daily'), ['match', 'differ']);
    const dailies = seeded(
      { preset: 'classic', moves: 50 },
      'daily challenge 2026-03-02',
      '2026-03-02',
    );
    assert.deepEqual(standings(dailies, 'index.html#lines-board/daily'), ['match', 'differ']);
  });

  it('knows its opponent', () => {
    const battle = (against, notes, student) =>
      played(seaBattle, { seed: 5 }, { student, against, notes });
    const games = [
      battle('normal', versus('normal'), 0),
      battle('easy', versus('easy'), 1),
      battle('easy', versus('normal'), 2),
      battle('normal', versus('normal', 99), 3),
      battle('easy', {}, 4),
    ];
    const { rows } = marked(games, '?embed=sea-battle&seed=5&goal=100');
    const [first, , , fourth] = games.map(({ outcome }) => (outcome.winners[0] === 0 ? 100 : 0));
    assert.deepEqual(
      rows.map(({ grade }) => grade),
      [first, undefined, undefined, fourth, undefined],
    );
    [
      /^undefined$/,
      /level=easy/,
      /Move \d+ is not/,
      /Another revision/,
      /No computer played/,
    ].forEach((pattern, place) => assert.match(`${rows[place].remarks}`, pattern));
  });

  it('gives 0 for help, and does not say of the lab’s record that no computer played', () => {
    const helped = played(lines, WEEK, { notes: { assisted: true } });
    assert.equal(marked([helped], WEEK_LINK, '1').rows[0].grade, 0);
    const [remark] = remarks([played(seaBattle, { seed: 1 }, { notes: { assisted: true } })]);
    assert.match(remark, /in the lab/);
    assert.doesNotMatch(remark, /No computer/);
  });

  it('is refused if it is no game, has a bad value, or is a puzzle with a goal', () => {
    assert.throws(() => readAssignment('https://s.example/week-3.html'), /notAssignment/);
    assert.throws(() => readAssignment('?embed=lines-board&diagram=1../.../...'), /notAssignment/);
    assert.throws(() => readAssignment('?embed=bot-lab'), /labAssignment/);
    assert.throws(() => readAssignment('?embed=lines-board&colors=99'), /badAssignment/);
    assert.throws(() => readAssignment(`${WEEK_LINK}&gaol=9`), /badAssignment/);
    assert.throws(() => readAssignment(`${WEEK_LINK}&count=frist`), /count cannot be/);
    assert.throws(() => readAssignment(right.record.slice(0, -2)), /cut off/);
    assert.throws(() => readAssignment(WEEK_LINK, 'many'), /goal cannot be/);
    assert.throws(() => readAssignment('#lines-board/puzzles', '5'), /goal cannot go with/);
  });
});

describe('attempts', () => {
  const TASK = '?embed=sea-battle&solo&seed=week+%233&goal=20';
  const hunt = (seed) =>
    played(seaBattle, { solo: true, seed }, { against: 'normal', notes: versus('normal') });
  const attempts = ['week #3#2', 'week #3', 'week #3#3'].map(hunt);

  it('in Sea Battle are known by their seeds', () => {
    assert.deepEqual(remarks([...attempts, hunt('week #3#1'), hunt('week #4#2')], TASK), [
      'Attempt 2.',
      undefined,
      'Attempt 3.',
      'Another seed: “week #3#1”.',
      'Another seed: “week #4#2”.',
    ]);
    assert.deepEqual(standings([played(lines, { ...WEEK, seed: 'week 3#2' })], WEEK_LINK), [
      'differ',
    ]);
  });

  it('count as the assignment says, in whatever order they were handed in', () => {
    const scores = attempts.map((match) => match.score(0));
    assert.equal(new Set(scores).size, 3);
    assert.deepEqual(
      ['best', 'first', 'last'].map(
        (count) => marked([attempts], `${TASK}&count=${count}`).rows[0].score,
      ),
      [Math.min(...scores), scores[1], scores[2]],
    );
    const [later] = marked([attempts[0]], `${TASK}&count=first`).rows;
    assert.deepEqual(
      [later.grade, later.remarks],
      [undefined, 'Attempt 2 has no grade: only the first counts.'],
    );
  });
});

describe('a hand-in', () => {
  const values = { embed: 'lines-board', ...WEEK, goal: 1000 };
  const match = played(lines, WEEK, { level: 'normal' });
  const NAME = 'Zoë "Z", [Jr.]; Ли';
  const handIn = `${writeLabel({ values }, { student: NAME, heading: '=1+1, <b>', attempt: 2 })} ${match.record}`;
  const read = (text) =>
    checked(text, readAssignment(handIn)).rows.map(({ mark, grade, remarks }) => [
      mark.student.name,
      grade,
      remarks,
    ]);
  const grade = Math.floor(match.score(0) / 10);

  for (const [form, text] of Object.entries({
    'as it is': handIn,
    'wrapped and quoted by mail': `> ${wrapped(handIn, 60, '\r\n> ')}`,
    'from an online text box': `<p>${handIn.replaceAll('&', '&amp;')}</p>`,
  })) {
    it(`${form} names its student, its attempt and its task`, () => {
      assert.deepEqual(read(text), [[NAME, grade, 'Attempt 2.']]);
    });
  }

  it('does not go to the absent student above it, and shows a name that is not the sheet’s', () => {
    assert.deepEqual(
      read(`Abe\n${handIn}`).map(([name]) => name),
      ['Abe', NAME],
    );
    assert.deepEqual(read(`Bob,${handIn}`), [['Bob', grade, `Handed in as ${NAME}. Attempt 2.`]]);
  });
});

describe('possible copies', () => {
  /** Another student's game, with its last moves made anew. */
  function retouched(game, options, student, kept) {
    const match = played(game, options, { student, steps: kept });
    const bot = game.bot('easy', 'copier');
    while (!match.outcome) match.play(bot(match.view()));
    return match;
  }

  it('are the same or nearly the same games in a class of 30, and no others', () => {
    const games = Array.from({ length: 30 }, (_, student) => played(lines, WEEK, { student }));
    games[7] = games[2];
    games[9] = retouched(lines, WEEK, 4, 26);
    games[11] = retouched(lines, WEEK, 5, 10);
    const found = remarks(games, WEEK_LINK).flatMap((remark, place) =>
      remark ? [[place, remark]] : [],
    );
    assert.deepEqual(found, [
      [2, 'Possible copy: the same moves as S7 (#8).'],
      [4, 'Possible copy: nearly the same moves as S9 (#10).'],
      [7, 'Possible copy: the same moves as S2 (#3).'],
      [9, 'Possible copy: nearly the same moves as S4 (#5).'],
    ]);
  });

  it('are not battles that only sink the same fleet, nor one student’s two tries', () => {
    const options = { seed: 5, solo: true };
    const battles = [0, 1, 2, 3].map((student) =>
      played(seaBattle, options, { student, notes: versus('easy') }),
    );
    assert.deepEqual(new Set(standings(battles)), new Set(['checked']));
    assert.deepEqual(standings([[played(lines, WEEK), retouched(lines, WEEK, 0, 28)]]), [
      'checked',
    ]);
  });

  it('are found among tank games too', () => {
    const drive = (turns) => {
      const match = tanks.start({ seed: 1, ticks: 200 });
      for (let tick = 0; !match.outcome; tick++) {
        match.play({ drive: Math.floor(tick / turns) % 2 ? 'left' : 'right', fire: false });
      }
      return match;
    };
    assert.deepEqual(standings([drive(7), drive(9), drive(7)]), ['copy', 'checked', 'copy']);
  });

  it('are not the right answers to a puzzle', () => {
    const { board, line } = PUZZLES.find(({ par }) => par >= 4);
    const options = { board, line, spawn: 0, seed: 1 };
    const match = lines.start(options);
    // Trips there and back make it longer than the shortest game that is compared.
    const { moves } = lines.solve(options);
    const [{ from }] = moves;
    const to = [
      [0, 1],
      [1, 0],
      [0, -1],
      [-1, 0],
    ]
      .map(([x, y]) => ({ x: from.x + x, y: from.y + y }))
      .find(({ x, y }) => match.view().board[y]?.[x] === '.');
    for (let trip = 0; trip < 3; trip++)
      for (const move of [
        { from, to },
        { from: to, to: from },
      ])
        match.play(move);
    for (const move of moves) match.play(move);
    const { rows } = marked([match, match], '#lines-board/puzzles');
    assert.deepEqual(
      rows.map((row) => [row.outcome, row.grade, row.remarks]),
      Array(2).fill(['Won', 100, undefined]),
    );
  });
});

it('the histogram has round bins, which hold every score', () => {
  const definition = {};
  const marks = [3, 19, 20, 140].map((score) => ({
    standing: 'match',
    game: { definition, score },
  }));
  const bins = binsOf([...marks, { standing: 'differ', game: { definition, score: 9000 } }]);
  assert.deepEqual(
    bins.map(({ count }) => count),
    [2, 1, 0, 0, 0, 0, 0, 1],
  );
  assert.deepEqual(bins[1], { from: 20, to: 39, count: 1 });
});
