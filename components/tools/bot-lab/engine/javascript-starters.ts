/** For each game, a weak bot that is easy to improve. With `solo` it has no fleet to place. */
import type { Translate } from '../texts.js';
import type { GameName } from './lessons.js';

export const JAVASCRIPT_STARTERS: Record<GameName, (t: Translate, solo: boolean) => string> = {
  lines: (t) => `// ${t('lines.view')}
// ${t('lines.move')}
function bot(view) {
  const { board } = view;
  const moves = [];
  for (let y = 0; y < board.length; y++) {
    for (let x = 0; x < board[y].length; x++) {
      if (board[y][x] === '.') continue;
      const from = { x, y };
      for (const to of reachable(board, from)) {
        moves.push({ from, to });
      }
    }
  }
  // ${t('lines.idea')}
  return moves[Math.floor(Math.random() * moves.length)];
}

// ${t('lines.reachable')}
function reachable(board, from) {
  const cells = [from];
  const seen = new Set();
  for (const cell of cells) {
    for (const [dx, dy] of [[1, 0], [-1, 0], [0, 1], [0, -1]]) {
      const x = cell.x + dx;
      const y = cell.y + dy;
      if (board[y]?.[x] !== '.' || seen.has(y * 100 + x)) continue;
      seen.add(y * 100 + x);
      cells.push({ x, y });
    }
  }
  return cells.slice(1);
}
`,

  'sea-battle': (t, solo) => `// ${t('sea-battle.view')}
// ${t(solo ? 'sea-battle.shot' : 'sea-battle.move')}
function bot(view) {${solo ? '' : PLACING}
  const cells = [];
  for (let y = 0; y < view.rules.size; y++) {
    for (let x = 0; x < view.rules.size; x++) {
      if (view.target[y][x] === '.') cells.push({ x, y });
    }
  }
  // ${t('sea-battle.idea')}
  return cells[Math.floor(Math.random() * cells.length)];
}
${solo ? '' : placer(t)}`,

  tanks: (t) => `// ${t('tanks.view')}
// ${t('tanks.move')}
function bot(view) {
  const me = view.tanks.find((t) => t.player === view.player);
  const foe = view.tanks.find((t) => t !== me);
  if (!me || !foe) return { drive: null, fire: false };

  const dx = foe.x - me.x;
  const dy = foe.y - me.y;
  let aim = dy > 0 ? 'down' : 'up';
  if (Math.abs(dx) > Math.abs(dy)) {
    aim = dx > 0 ? 'right' : 'left';
  }
  // ${t('tanks.idea')}
  return { drive: me.facing === aim ? null : aim, fire: true };
}
`,
};

const PLACING = `
  if (view.phase === 'placing') return place(view.rules);`;

const placer = (t: Translate): string => `
// ${t('sea-battle.place')}
function place({ size, fleet, touching }) {
  const gap = touching ? 0 : 1;
  const used = Array(size).fill(0);
  const ships = fleet.map((length) => {
    let y = 0;
    while (used[y] + length > size) y += 1 + gap;
    const x = used[y];
    used[y] += length + gap;
    return { x, y, length, vertical: false };
  });
  return { fleet: ships };
}
`;
