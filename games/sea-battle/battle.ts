/**
 * The two halves of a shot. `answerShot` needs one fleet and `applyAnswer` none, so two
 * browsers can each keep the same `Battle` while neither knows the other's ships.
 */
import { isInside, sameCell, type Cell } from '../core/grid.js';
import { refuse, type Refusal } from '../core/rules.js';
import { addsUp, fitsMarks, markAnswer } from './field.js';
import { covers, shipCells } from './ships.js';
import type { Answer, Battle, SeaBattleEvent, SeaBattleOptions, Ship } from './types.js';

type BattleStep = { ok: true; battle: Battle; events: SeaBattleEvent[] } | Refusal;

export function startBattle(options: SeaBattleOptions): Battle {
  const field = { marks: '.'.repeat(options.size * options.size), afloat: options.fleet, sunk: [] };
  const fields = [field, field];
  const turn = options.solo ? 1 : 0;
  return { options, phase: 'placing', turn, shotsLeft: 0, fields, history: [], outcome: null };
}

/** The player to move has placed a fleet, wherever it lies. */
export function applyPlacing(battle: Battle): BattleStep {
  if (battle.phase !== 'placing') return refuse('already-placed');
  const player = battle.turn;
  const next: Battle =
    player === 0 ? { ...battle, turn: 1 } : passTurn({ ...battle, phase: 'shooting' });
  return { ok: true, battle: next, events: [{ type: 'placed', player }] };
}

/** Why the player to move may not shoot there, if they may not. */
export function shotFault(
  { options, phase, fields, turn }: Battle,
  cell: Cell,
): string | undefined {
  const { size } = options;
  if (phase !== 'shooting') return phase === 'over' ? 'game-over' : 'fleet-expected';
  if (!isInside(cell, size, size)) return 'off-field';
  return fields[1 - turn].marks[cell.y * size + cell.x] === '.' ? undefined : 'already-open';
}

/** The true answer of `fleet`, which is under fire, to a shot of the player to move. */
export function answerShot(battle: Battle, fleet: readonly Ship[], cell: Cell): Answer {
  const ship = fleet.find((candidate) => covers(candidate, cell));
  if (!ship) return { result: 'miss' };
  const { marks } = battle.fields[1 - battle.turn];
  const isHit = (deck: Cell): boolean =>
    sameCell(deck, cell) || marks[deck.y * battle.options.size + deck.x] === 'x';
  return shipCells(ship).every(isHit) ? { result: 'sunk', ship: { ...ship } } : { result: 'hit' };
}

/**
 * A shot of the player to move, and its answer. It refuses an answer that the marks plainly
 * contradict; a subtler lie shows only when the fleet is revealed.
 */
export function applyAnswer(battle: Battle, cell: Cell, answer: Answer): BattleStep {
  const fault = shotFault(battle, cell);
  if (fault) return refuse(fault);
  const { options, turn: player } = battle;
  const before = battle.fields[1 - player];
  if (!fitsMarks(options, before, cell, answer)) return refuse('impossible-answer');
  const { field, water } = markAnswer(options, before, cell, answer);
  if (!addsUp(field)) return refuse('impossible-answer');

  const shot = { player, x: cell.x, y: cell.y, result: answer.result };
  const history = [...battle.history, shot];
  let next: Battle = { ...battle, fields: battle.fields.with(1 - player, field), history };
  if (field.afloat.length === 0) {
    const score = history.filter((fired) => fired.player === player).length;
    const outcome = { winners: [player], score, reason: 'fleet-sunk' };
    next = { ...next, phase: 'over', shotsLeft: 0, outcome };
  } else if (options.shots !== 'again' || answer.result === 'miss') {
    next = next.shotsLeft > 1 ? { ...next, shotsLeft: next.shotsLeft - 1 } : passTurn(next);
  }
  return { ok: true, battle: next, events: [{ type: 'shot', ...shot, ...answer, water }] };
}

function passTurn(battle: Battle): Battle {
  if (battle.options.solo) return { ...battle, turn: 0, shotsLeft: 1 };
  const turn = 1 - battle.turn;
  const shotsLeft = battle.options.shots === 'salvo' ? battle.fields[turn].afloat.length : 1;
  return { ...battle, turn, shotsLeft };
}
