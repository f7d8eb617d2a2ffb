// What must hold after every tick. The tests try it briefly, and a benchmark for a million ticks.
import { Random } from '../../../games/core/random.ts';
import { LEVELS } from '../../../games/core/rules.ts';
import { bots } from '../../../games/tanks/bots/index.ts';
import { DIRECTIONS } from '../../../games/tanks/units.ts';
import { Scene } from './scene.js';

const WARNING = 60;
const LONGEST_STANDSTILL = 600;

const gapBetween = (a, b) =>
  Math.max(a.x - b.x - b.size, b.x - a.x - a.size, a.y - b.y - b.size, b.y - a.y - a.size);

function isIn({ terrain }, { x, y, size }, kinds) {
  const rows = terrain.slice(Math.floor(y / 4), Math.ceil((y + size) / 4));
  return rows.some((row) => kinds.test(row.slice(Math.floor(x / 4), Math.ceil((x + size) / 4))));
}

function randomMap(random) {
  const [columns, rows] = [5 + random.below(10), 5 + random.below(10)];
  const tiles = Array.from({ length: columns * rows }, () => random.pick('......###@~%__'));
  const places = random.shuffled(tiles.keys());
  [...'12BEEE'].forEach((landmark, index) => (tiles[places[index]] = landmark));
  return tiles.join('').match(new RegExp(`.{${columns}}`, 'g'));
}

/** Any preset, a boss, a crowded field or a random map. */
export function randomScene(seed) {
  const random = Random.from(seed, 'scene');
  const common = { seats: 1 + random.below(2), wits: random.pick(LEVELS), lives: 9 };
  const makers = [
    () => common,
    () => ({
      ...common,
      fieldWidth: 160,
      fieldHeight: 200,
      atOnce: 31,
      enemies: 99,
      spawnTicks: 0,
    }),
    () => ({ ...common, preset: 'campaign', stage: 1 + random.below(12), spawnTicks: 30 }),
    () => ({ ...common, preset: 'campaign', map: randomMap(random), strayShells: true, atOnce: 8 }),
    () => ({ preset: 'duel', lives: 9 }),
    () => ({ ...common, preset: 'run', stage: 5 * (1 + random.below(3)) }),
    () => ({ ...common, preset: 'waves', enemies: 2, stage: 1 + random.below(15) }),
    () => ({ ...common, preset: random.pick(['run', 'waves']), stage: 7, map: 'random' }),
  ];
  for (;;) {
    try {
      return new Scene(makers[seed % makers.length](), seed);
    } catch (error) {
      // A random map may be one that cannot be played.
      if (error.option !== 'map') throw error;
    }
  }
}

/** Takes turns of half a second between a bot's play and random keys. */
export function wildPlayer(seed) {
  const bot = bots.create('expert', `${seed}`);
  const random = Random.from(seed, 'keys');
  let held;
  return (view) => {
    if (!held || random.below(8) === 0) {
      held = { drive: random.pick([null, ...DIRECTIONS]), fire: random.below(3) === 0 };
    }
    return view.tick % 60 < 30 ? bot(view) : held;
  };
}

/** Plays up to `ticks` ticks, throws at the first fault, and gives the number played. */
export function playChecked(scene, player, ticks) {
  const history = new Map();
  let marks = new Map();
  let before = scene.view(0);
  let walled = false;
  while (before.tick < ticks && !scene.outcome) {
    const events = scene.run(1, player, player);
    const view = scene.view(0);
    const { tick, tanks, shells } = view;
    const open = view.terrain.length === 0;
    const demand = (holds, fault) => {
      if (!holds) throw new Error(`Seed ${scene.seed}, tick ${tick}: ${fault}.`);
    };
    const newStage = view.stage !== before.stage;
    const wasAnnounced = ({ x, y }, kind) => tick - marks.get(`${kind} ${x} ${y}`) >= WARNING;
    const keepsClear = (box) =>
      tanks.every((tank) => tank.player === null || gapBetween(tank, box) >= 24);

    tanks.forEach((tank, index) => {
      const { id, x, y, size } = tank;
      const rim = open && tank.player !== null ? size / 2 : 0;
      const inside = x + size <= view.width + rim && y + size <= view.height + rim;
      demand(inside && x >= -rim && y >= -rim, 'a tank is off the field');
      const whole = [x, y, tank.vx, tank.vy].every((value) => Number.isInteger(value * 256));
      demand(whole, 'a tank is between units');
      demand(!isIn(view, tank, /[#@~B]/), 'a tank is in a wall');
      const apart = tanks.every((other, at) => at <= index || gapBetween(tank, other) >= 0);
      demand(apart, 'a tank is in another');
      if (tank.player !== null) return;

      if (!history.has(id)) {
        const fromStart = newStage || before.tanks.some((old) => old.id === id);
        demand(fromStart || wasAnnounced(tank, 'tank'), 'an enemy came unannounced');
        demand(fromStart || !open || keepsClear(tank), 'an enemy came too near');
        history.set(id, { born: before.tick });
      }
      const known = history.get(id);
      if (known.x !== x || known.y !== y) Object.assign(known, { x, y, moved: tick });
      if (scene.state.freeze) known.moved = tick;
      demand(!open || tick - known.moved < LONGEST_STANDSTILL, 'an enemy is stuck');
    });

    // A wall or a tank that has just appeared on a shell stops it in the next tick.
    const settled = !events.some(({ type }) => /appeared|taken/.test(type)) && !walled;
    walled = scene.state.fortify === 1;
    shells.forEach((shell, index) => {
      const { owner, previousX, previousY, x, y } = scene.state.shells.sprites[index];
      demand(Math.abs(shell.vx) + Math.abs(shell.vy) <= shell.size, 'a shell could jump a wall');
      if (previousX === x && previousY === y) {
        demand(wasAnnounced(shell, 'shell') && keepsClear(shell), 'a stray came unfairly');
      } else if (settled) {
        demand(!isIn(view, shell, /[#@B]/), 'a shell is in a wall');
        const clear = (tank) =>
          gapBetween(tank, shell) >= 0 || (tank.id === owner?.id && owner.alive);
        demand(tanks.every(clear), 'a shell is in a tank');
      }
      const born = history.get(owner?.id)?.born ?? -Infinity;
      demand(tick - born >= WARNING, 'an enemy fired as soon as it came');
    });

    const keys = view.warnings.map(({ kind, x, y }) => `${kind} ${x} ${y}`);
    marks = new Map(keys.map((key) => [key, marks.get(key) ?? tick]));
    before = view;
  }
  return before.tick;
}
