/** The same weak bots as in JavaScript, as one would write them in Python. */
import type { Translate } from '../texts.js';
import type { GameName } from './lessons.js';

export const PYTHON_STARTERS: Record<GameName, (t: Translate, solo: boolean) => string> = {
  lines: (t) => `import random


# ${t('python.lines.view')}
# ${t('python.lines.move')}
def bot(view):
    board = view["board"]
    balls = []
    for y, row in enumerate(board):
        for x, color in enumerate(row):
            if color != ".":
                balls.append((x, y))

    # ${t('lines.idea')}
    random.shuffle(balls)
    for x, y in balls:
        cells = reachable(board, x, y)
        if cells:
            to_x, to_y = random.choice(cells)
            return {"from": {"x": x, "y": y}, "to": {"x": to_x, "y": to_y}}


# ${t('lines.reachable')}
def reachable(board, start_x, start_y):
    width, height = len(board[0]), len(board)
    cells = [(start_x, start_y)]
    seen = set(cells)
    for x, y in cells:
        for nx, ny in (x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1):
            inside = 0 <= nx < width and 0 <= ny < height
            if inside and board[ny][nx] == "." and (nx, ny) not in seen:
                seen.add((nx, ny))
                cells.append((nx, ny))
    return cells[1:]
`,

  'sea-battle': (t, solo) => `import random


# ${t('python.sea-battle.view')}
# ${t(solo ? 'python.sea-battle.shot' : 'python.sea-battle.move')}
def bot(view):${solo ? '' : PLACING}
    cells = []
    for y, row in enumerate(view["target"]):
        for x, mark in enumerate(row):
            if mark == ".":
                cells.append((x, y))

    # ${t('sea-battle.idea')}
    x, y = random.choice(cells)
    return {"x": x, "y": y}
${solo ? '' : placer(t)}`,

  tanks: (t) => `# ${t('tanks.view')}
# ${t('python.tanks.move')}
def bot(view):
    mine = [t for t in view["tanks"] if t["player"] == view["player"]]
    foes = [t for t in view["tanks"] if t["player"] != view["player"]]
    if not mine or not foes:
        return {"drive": None, "fire": False}

    me, foe = mine[0], foes[0]
    dx = foe["x"] - me["x"]
    dy = foe["y"] - me["y"]
    if abs(dx) > abs(dy):
        aim = "right" if dx > 0 else "left"
    else:
        aim = "down" if dy > 0 else "up"

    # ${t('python.tanks.idea')}
    return {"drive": None if me["facing"] == aim else aim, "fire": True}
`,
};

const PLACING = `
    if view["phase"] == "placing":
        return place(view["rules"])
`;

const placer = (t: Translate): string => `

# ${t('sea-battle.place')}
def place(rules):
    gap = 0 if rules["touching"] else 1
    used = [0] * rules["size"]
    ships = []
    for length in rules["fleet"]:
        y = 0
        while used[y] + length > rules["size"]:
            y += 1 + gap
        ships.append({"x": used[y], "y": y, "length": length, "vertical": False})
        used[y] += length + gap
    return {"fleet": ships}
`;
