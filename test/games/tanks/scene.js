import { Timeline } from '../../../games/core/timeline.ts';
import { launch } from '../../../games/tanks/guns.ts';
import { destroyEnemy } from '../../../games/tanks/losses.ts';
import { KINDS, Tank } from '../../../games/tanks/pieces.ts';
import { rules } from '../../../games/tanks/rules.ts';
import { PX } from '../../../games/tanks/units.ts';

export const IDLE = { drive: null, fire: false };
export const FIRE = { drive: null, fire: true };
const NEVER = 1_000_000;

/** A game that a test can arrange and step, in px. */
export class Scene extends Timeline {
  constructor(options = {}, seed = 0) {
    super(rules, options, seed);
  }

  /** A game in which no enemy or stray comes by itself. */
  static quiet(options, seed) {
    const scene = new Scene({ strayShells: false, ...options }, seed);
    scene.state.enemyIn = NEVER;
    return scene;
  }

  get player() {
    return this.state.seats[0].tank;
  }

  get enemies() {
    return this.state.tanks.sprites.filter(({ player }) => player === null);
  }

  /** A tank as the view shows it. */
  seen({ id } = this.player) {
    return this.view(0).tanks.find((tank) => tank.id === id);
  }

  put(tank, x, y) {
    this.state.tanks.place(tank, x * PX, y * PX);
  }

  /** Unless told otherwise it holds its fire, and on an open field it coasts for ever. */
  addEnemy(x, y, { kind = 'basic', ...traits } = {}) {
    const { state } = this;
    const manner = state.map ? { behavior: 'roam' } : { behavior: 'coast', timer: NEVER };
    const tank = new Tank().set({
      id: 2 + state.arrived++,
      x: x * PX,
      y: y * PX,
      kind,
      armor: KINDS[kind].armor,
      reload: NEVER,
      bounds: state.field,
      atBounds: state.map ? 'stop' : 'bounce',
      ...manner,
      ...traits,
    });
    return state.tanks.add(tank);
  }

  /** An enemy's shell. */
  addShell(x, y, facing, speed = 2) {
    return launch(this.state, x * PX, y * PX, facing, speed * PX);
  }

  /** Plays some ticks, or to the end, and gives the events. A move may be a bot. */
  run(ticks, ...moves) {
    const events = [];
    for (let left = ticks * this.stride; left > 0 && !this.outcome; left--) {
      const move = moves[this.turn] ?? IDLE;
      const played = this.play(typeof move === 'function' ? move(this.view(this.turn)) : move);
      events.push(...played.events);
    }
    return events;
  }

  /** Plays until an event of this type, and gives it with the ticks that it took. */
  until(type, ...moves) {
    for (let ticks = 1; ticks <= 20_000 && !this.outcome; ticks++) {
      const event = this.run(1, ...moves).find((each) => each.type === type);
      if (event) return { ...event, ticks };
    }
    throw new Error(`There was no ${type}.`);
  }
}

/** The player stands at 48, 80, two tiles below a row of `tile`. */
export function facing(tile = '.', options = {}) {
  const map = [
    'E......',
    '.......',
    '.......',
    `.${tile.repeat(5)}.`,
    '.......',
    '...1.##',
    '2....#B',
  ];
  return Scene.quiet({ preset: 'campaign', map, ...options });
}

/** Destroys each enemy as it appears, up to the end of the stage, and gives them and the events. */
export function slaughter(scene) {
  const [enemies, events] = [[], []];
  while (!scene.outcome && !scene.state.rest) {
    events.push(...scene.run(1));
    for (const enemy of scene.enemies) {
      enemies.push({ ...enemy, tick: scene.state.tick });
      destroyEnemy(scene.state, enemy, 0, events);
    }
    scene.state.tanks.sweep();
    scene.state.pickups = [];
  }
  return { enemies, events };
}
