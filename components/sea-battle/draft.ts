import type { Cell } from '../../games/core/grid.js';
import type { Random } from '../../games/core/random.js';
import { completeFleet, shuffleFleet } from '../../games/sea-battle/arrange.js';
import { covers, misfit, shipsLeft } from '../../games/sea-battle/ships.js';
import type { FleetRules, Misfit } from '../../games/sea-battle/ships.js';
import type { Ship } from '../../games/sea-battle/types.js';

/** A ship being drawn from `from`, or, if there is a `ship`, that one being carried by it. */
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
  readonly #rules: FleetRules;

  constructor(rules: FleetRules, ships: Ship[] = []) {
    this.#rules = rules;
    this.ships = ships;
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
      this.ships = ghost ? [...resting, ghost] : resting;
      this.ghost = undefined;
    }
    this.grip = undefined;
  }

  cancel(): void {
    this.grip = this.ghost = this.fault = undefined;
  }

  remove(ship: Ship | undefined): void {
    this.cancel();
    this.ships = this.ships.filter((other) => other !== ship);
  }

  /** Adds the missing ships round those already laid. With none missing, or no room, starts over. */
  shuffle(random: Random): void {
    this.cancel();
    const kept = this.left.length > 0 && this.ships.length > 0;
    const completed = kept ? completeFleet(this.#rules, this.ships, random) : undefined;
    this.ships = completed ?? shuffleFleet(this.#rules, random);
  }

  #try(ghost: Ship | undefined): void {
    this.ghost = ghost;
    this.fault = ghost && misfit(this.#rules, this.resting, ghost);
  }

  /** The ship with its deck at `from` brought to `to`, or as near as the edges allow. */
  #carried(ship: Ship, from: Cell, to: Cell, vertical: boolean): Ship {
    const { length } = ship;
    const deck = from.x - ship.x + from.y - ship.y;
    const start = (at: number): number =>
      Math.max(0, Math.min(at - deck, this.#rules.size - length));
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
