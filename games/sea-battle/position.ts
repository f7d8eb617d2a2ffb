/** A field that an author has typed, as against one that a game has led to. */
import { GameError } from '../core/errors.js';
import type { Grid } from '../core/grid.js';
import { startBattle } from './battle.js';
import { berthOf, Layout, type Berth } from './berths.js';
import { heat } from './bots/heat.js';
import { shipsLeft, type FleetRules } from './ships.js';
import type { SeaBattleOptions, Ship } from './types.js';
import { viewOf } from './view.js';

/** A position that takes more steps than this to refute is taken to be possible. */
const MOST_STEPS = 3000;

/** The chances as a shooter sees them, who knows nothing of an `S`. Throws if no fleet fits. */
export function heatOfPosition(grid: Grid, given: SeaBattleOptions): number[][] {
  const options = { ...given, size: grid.length };
  const marks = [...grid.join('').replaceAll('S', '.')];
  const ships = fleetUnder(options, marks);
  if (!ships) {
    const apart = options.touching ? '' : ', with no two ships touching';
    const message = `No fleet of ${options.fleet.join(' ')} fits this position${apart}, so it has no heat map: check fleet and the grid.`;
    throw new GameError('bad-option', message, 'heat');
  }
  const sunk = ships.filter(({ x, y }) => grid[y][x] === '#');
  // An author need not mark the water round a wreck, as the game does.
  for (const ship of options.touching ? [] : sunk) {
    for (const cell of berthOf(options, ship).around) marks[cell] = '-';
  }
  const field = { marks: marks.join(''), afloat: shipsLeft(options.fleet, sunk), sunk };
  return heat(
    viewOf({ ...startBattle(options), phase: 'shooting', fields: [field, field] }, 0, []),
  );
}

/** Some way for the fleet to lie under these marks. Hits and wrecks are explained first. */
function fleetUnder(rules: FleetRules, marks: readonly string[]): Ship[] | undefined {
  const layout = new Layout(rules, []);
  const placed: Berth[] = [];
  const ships = (): Ship[] => placed.map(({ ship }) => ship);
  const isStruck = (cell: number): boolean => 'x#'.includes(marks[cell]);
  const struck = [...marks.keys()].filter(isStruck);
  let steps = MOST_STEPS;

  const agrees = ({ decks, around }: Berth): boolean =>
    /^#+$|^x*\.[.x]*$/.test(decks.map((cell) => marks[cell]).join('')) &&
    (rules.touching || !around.some(isStruck));

  /** Ships of one length are alike, so those that explain nothing go in row order, from `from`. */
  function search(from: number): boolean {
    const left = shipsLeft(rules.fleet, ships());
    const unexplained = struck.find((cell) => !placed.some(({ decks }) => decks.includes(cell)));
    if (left.length === 0) return unexplained === undefined;
    if (steps-- <= 0) return true;
    const choices =
      unexplained === undefined
        ? layout.freeBerths(left[0]).filter(({ decks }) => decks[0] >= from)
        : [...new Set(left)]
            .flatMap((length) => layout.freeBerths(length))
            .filter(({ decks }) => decks.includes(unexplained));
    return choices.filter(agrees).some((berth) => {
      layout.add(berth);
      placed.push(berth);
      if (search(unexplained === undefined && left[1] === left[0] ? berth.decks[0] : 0))
        return true;
      layout.remove(berth);
      placed.pop();
      return false;
    });
  }

  return search(0) ? ships() : undefined;
}

/** The ships that a field shows: wrecks, and those with an unhit deck. Touching ones are a guess. */
export function shipsShown(grid: Grid): Ship[] {
  const cells = grid.map((row) => [...row]);
  const ships: Ship[] = [];
  cells.forEach((row, y) =>
    row.forEach((mark, x) => {
      if (!'Sx#'.includes(mark)) return;
      const decks = mark === '#' ? /^#+/ : /^[Sx]+/;
      const [across, down] = [row.slice(x), cells.slice(y).map((below) => below[x])].map(
        (line) => decks.exec(line.join(''))?.[0] ?? '',
      );
      const vertical = down.length > across.length;
      const run = vertical ? down : across;
      if (!/[S#]/.test(run)) return;
      ships.push({ x, y, length: run.length, vertical });
      for (let deck = 0; deck < run.length; deck++)
        cells[vertical ? y + deck : y][vertical ? x : x + deck] = '.';
    }),
  );
  return ships;
}
