import type { Cell } from '../../games/core/grid.js';
import type { Random } from '../../games/core/random.js';
import { completeFleet, shuffleFleet } from '../../games/sea-battle/arrange.js';
import { asMove } from '../../games/sea-battle/notation.js';
import {
  covers,
  misfit,
  shipsLeft,
  type FleetRules,
  type Misfit,
} from '../../games/sea-battle/ships.js';
import type { Ship } from '../../games/sea-battle/types.js';
import { clamp } from '../../games/sprites/rect.js';

/** A drag that began at `from`. It carries `ship`, or without one draws a new ship. */
interface Grip {
  from: Cell;
  ship: Ship | undefined;
}

/** A fleet while it is being placed. Its `ships` are always legal together. */
export class Draft {
  /** In the order in which they were last laid. */
  ships: Ship[];
  grip: Grip | undefined;
  /** Where the ship in hand would lie. One that was refused stays on show, with its fault. */
  ghost: Ship | undefined;
  fault: Misfit | undefined;
  /** What lay there before a hint, a shuffle or a new game took it all away. */
  previous: Ship[] = [];
  readonly #rules: FleetRules;

  /** `saved` may have been made under other rules, so only its ships that fit these are kept. */
  constructor(rules: FleetRules, saved?: unknown) {
    const { ships, previous } = Object(saved);
    this.#rules = rules;
    this.ships = this.#fitting(ships);
    this.previous = this.#fitting(previous);
  }

  /** What to keep through a reload, if anything. */
  get saved(): unknown {
    const { ships, previous } = this;
    return ships.length + previous.length > 0 ? { ships, previous } : undefined;
  }

  /** The lengths still to place. */
  get left(): number[] {
    return shipsLeft(this.#rules.fleet, this.ships);
  }

  /** The ships that are not in hand. */
  get resting(): Ship[] {
    return this.ships.filter((ship) => ship !== this.grip?.ship);
  }

  shipAt(cell: Cell): Ship | undefined {
    return this.ships.find((ship) => covers(ship, cell));
  }

  /** Lifts the ship on a cell, or starts to draw one there. */
  grab(from: Cell): void {
    const ship = this.shipAt(from);
    this.grip = { from, ship };
    this.#try(ship ?? shipBetween(from, from));
  }

  /** Off the field, a carried ship vanishes, and a drawn one stays as long as it was. */
  moveTo(cell: Cell | undefined): void {
    if (!this.grip) return;
    const { from, ship } = this.grip;
    if (ship) this.#try(cell && this.#carried(ship, from, cell, (this.ghost ?? ship).vertical));
    else if (cell) this.#try(shipBetween(from, cell));
  }

  /** Turns the ship in hand about a cell, sliding it through that cell if it fits only so. */
  turn(cell: Cell): void {
    const { grip, ghost } = this;
    if (!grip?.ship || !ghost) return;
    const { x, y } = cell;
    const deck = x - ghost.x + y - ghost.y;
    const spots = Array.from({ length: ghost.length }, (_, index) => index)
      .sort((a, b) => Math.abs(a - deck) - Math.abs(b - deck))
      .map((index) =>
        this.#carried(ghost, { x: ghost.x + index, y: ghost.y }, { x, y }, !ghost.vertical),
      );
    this.#try(spots.find((spot) => !misfit(this.#rules, this.resting, spot)) ?? spots[0]);
  }

  /** Lays the ship in hand. If it may not lie there, the fleet stays as it was. */
  drop(): void {
    const { ghost, resting } = this;
    if (!this.fault) {
      this.#edit(ghost ? [...resting, ghost] : resting);
      this.ghost = undefined;
    }
    this.grip = undefined;
  }

  cancel(): void {
    this.grip = this.ghost = this.fault = undefined;
  }

  remove(ship: Ship | undefined): void {
    this.cancel();
    this.#edit(this.ships.filter((other) => other !== ship));
  }

  /** Lays a whole other fleet. What the person laid by hand can be had back, however many follow. */
  replace(ships: Ship[]): void {
    this.cancel();
    if (this.previous.length === 0) this.previous = this.ships;
    this.ships = ships;
  }

  putBack(): void {
    this.cancel();
    this.#edit(this.previous);
  }

  /** Adds the missing ships round those already laid. With none missing, or no room, starts over. */
  shuffle(random: Random): void {
    const kept = this.left.length > 0 && this.ships.length > 0;
    const completed = kept ? completeFleet(this.#rules, this.ships, random) : undefined;
    this.replace(completed ?? shuffleFleet(this.#rules, random));
  }

  #edit(ships: Ship[]): void {
    this.ships = ships;
    this.previous = [];
  }

  #fitting(fleet: unknown): Ship[] {
    const move = asMove({ fleet });
    const ships = move && 'fleet' in move ? move.fleet : [];
    return ships.reduce<Ship[]>(
      (laid, ship) => (misfit(this.#rules, laid, ship) ? laid : [...laid, ship]),
      [],
    );
  }

  #try(ghost: Ship | undefined): void {
    this.ghost = ghost;
    this.fault = ghost && misfit(this.#rules, this.resting, ghost);
  }

  /** The ship with its deck at `from` brought to `to`, or as near as the edges allow. */
  #carried(ship: Ship, from: Cell, to: Cell, vertical: boolean): Ship {
    const { length } = ship;
    const deck = from.x - ship.x + from.y - ship.y;
    const start = (at: number): number => clamp(at - deck, 0, this.#rules.size - length);
    return { x: vertical ? to.x : start(to.x), y: vertical ? start(to.y) : to.y, length, vertical };
  }
}

/** A stroke that is not straight counts along its longer side. */
function shipBetween(from: Cell, to: Cell): Ship {
  const across = Math.abs(to.x - from.x);
  const down = Math.abs(to.y - from.y);
  const vertical = down > across;
  return {
    x: vertical ? from.x : Math.min(from.x, to.x),
    y: vertical ? Math.min(from.y, to.y) : from.y,
    length: Math.max(across, down) + 1,
    vertical,
  };
}
