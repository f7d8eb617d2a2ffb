import { expect } from 'chai';
import { Random } from '../../../games/core/random.ts';
import { distancesFrom } from '../../../games/lines/path.ts';
import { fc, holds } from '../../support/property.js';
import { anyOptions, ballsOn, lines, move, open } from './support.js';

function randomMove({ board, rules: { columns } }, random) {
  for (const { x, y } of random.shuffled(ballsOn(board))) {
    const targets = distancesFrom(board, { x, y }).flatMap((steps, cell) =>
      steps > 0 ? [cell] : [],
    );
    if (targets.length === 0) continue;
    const to = random.pick(targets);
    return move(x, y, to % columns, Math.floor(to / columns));
  }
  throw new Error('A running game has no legal move.');
}

/** Plays up to 12 random moves, and yields each with the view before it and its events. */
function* wander(match, seed = 0) {
  const random = Random.from(seed);
  for (let turn = 0; turn < 12 && !match.outcome; turn++) {
    const before = match.view();
    const played = randomMove(before, random);
    yield { before, played, events: match.play(played).events };
  }
}

const landedIn = (events) => events.flatMap(({ type, balls }) => (type === 'landed' ? balls : []));

describe('Lines, under any options', () => {
  it('tells in its events all that changed', () => {
    holds(anyOptions, (options) => {
      const match = lines.start(options);
      for (const { before, events } of wander(match)) {
        const cells = before.board.map((row) => [...row]);
        const paint = ({ x, y }, from, to) => {
          expect(cells[y][x]).to.equal(`${from}`);
          cells[y][x] = `${to}`;
        };
        let { score, cleared } = before;
        for (const { type, path, color, balls, points } of events) {
          if (type === 'moved') {
            path.slice(1).forEach((cell, index) => {
              expect(Math.hypot(cell.x - path[index].x, cell.y - path[index].y)).to.equal(1);
              paint(path[index], color, '.');
              paint(cell, '.', color);
            });
          } else if (type === 'landed') {
            for (const ball of balls) paint(ball, '.', ball.color);
          } else {
            for (const ball of balls) paint(ball, ball.color, '.');
            score += points;
            cleared += balls.length;
          }
        }
        expect(match.view().board).to.eql(cells.map((row) => row.join('')));
        expect(match.view()).to.include({ score, cleared });
      }
    });
  });

  it('runs only on a board with a ball, a free cell and no finished line', () => {
    holds(anyOptions, (options) => {
      const match = lines.start(options);
      for (const { before } of wander(match)) {
        expect(() => lines.start({ board: before.board, line: options.line })).not.to.throw();
      }
    });
  });

  it('is not changed by a refused move, or by changing a view', () => {
    const cell = fc.record({
      x: fc.integer({ min: -1, max: 8 }),
      y: fc.integer({ min: -1, max: 8 }),
    });
    const attempt = fc.oneof(fc.record({ from: cell, to: cell }), fc.jsonValue());
    holds(anyOptions, fc.array(attempt, { minLength: 8 }), (options, attempts) => {
      const [match, twin] = [lines.start(options), lines.start(options)];
      for (const tried of attempts) if (match.play(tried).ok) twin.play(tried);
      const view = match.view();
      view.rules.line = view.board.length = 0;
      for (const ball of view.next) ball.color = 0;
      expect([...wander(match)]).to.eql([...wander(twin)]);
      expect(match.record).to.equal(twin.record);
    });
  });

  it('gives the same views and events when its record is replayed', () => {
    holds(anyOptions, fc.boolean(), (options, hasBoard) => {
      const board = hasBoard ? lines.start(options).view().board : null;
      const match = lines.start({ ...options, board });
      const turns = [...wander(match)];
      const replayed = open(match.record);
      for (const { before, events } of turns) {
        expect(replayed.view(0)).to.eql(before);
        expect(replayed.forward()).to.eql(events);
      }
      expect(replayed.view(0)).to.eql(match.view());
      expect(replayed.outcome).to.eql(match.outcome);
    });
  });

  it('shows nothing of the seed or of what the preview hides', () => {
    holds(anyOptions, (options) => {
      const { board } = lines.start(options).view();
      const viewOf = (preview, seed) => lines.start({ ...options, board, preview, seed }).view();
      const colorless = (view) => ({ ...view, next: view.next.map(({ x, y }) => [x, y]) });
      expect(viewOf('off', 1)).to.eql(viewOf('off', 2));
      expect(colorless(viewOf('colors', 1))).to.eql(colorless(viewOf('colors', 2)));
      for (const { before } of wander(lines.start({ ...options, preview: 'colors' }))) {
        expect(before.next.map(({ x, y }) => x ?? y)).to.eql(Array(options.spawn).fill(null));
      }
    });
  });
});

describe('Lines: undo', () => {
  it('goes back to the start, and the same moves bring the same balls', () => {
    holds(anyOptions, (options) => {
      const match = lines.start(options);
      const turns = [...wander(match)];
      for (const { before } of turns.toReversed()) {
        expect(match.undo()).to.equal(true);
        expect(match.view()).to.eql(before);
      }
      expect(match.undo()).to.equal(false);
      expect(match.notes.assisted).to.equal(true);
      for (const { played, events } of turns) expect(match.play(played).events).to.eql(events);
    });
  });

  it('deals the same colours whatever is played', () => {
    holds(anyOptions, (options) => {
      const [one, other] = [1, 2].map((seed) => {
        const turns = [...wander(lines.start({ ...options, preview: 'colors' }), seed)];
        const landings = turns.map(({ events }) => events.filter(({ type }) => type === 'landed'));
        let dealt = 0;
        return new Map(
          turns.map(({ before }, turn) => [
            (dealt += landings[turn - 1]?.length ?? 0),
            before.next,
          ]),
        );
      });
      for (const [deal, next] of one) if (other.has(deal)) expect(other.get(deal)).to.eql(next);
    });
  });

  for (const preview of ['board', 'colors', 'off']) {
    it(`shifts no new ball by another move, but for the cells moved to and from (${preview})`, () => {
      let compared = 0;
      holds(fc.nat(), (seed) => {
        const match = lines.start({ seed, preview, opening: 30, colors: 9 });
        const [one, other] = [1, 2].map((choice) => {
          const played = randomMove(match.view(), Random.from(seed, choice));
          const balls = [...landedIn(match.play(played).events), ...match.view().next];
          match.undo();
          return { played, balls };
        });
        const touched = [one, other].flatMap(({ played }) => [played.from, played.to]);
        const isTouched = ({ x, y }) => touched.some((cell) => cell.x === x && cell.y === y);
        if ([...one.balls, ...other.balls].some(isTouched)) return;
        compared++;
        expect(one.balls).to.have.deep.members(other.balls);
      });
      expect(compared).to.be.above(20);
    });
  }
});
