import type { Messages, Slots } from '../shared/controllers/locale.js';
import { seatMessages, sharedMessages } from '../shared/messages.js';

export const messages = {
  ...sharedMessages,
  ...seatMessages,
  title: ['Bot lab', 'Лаборатория ботов', '机器人实验室'],
  code: ['Your bot’s code', 'Код вашего бота', '你的机器人代码'],
  completions: ['Completions', 'Варианты', '补全建议'],
  undo: ['Undo', 'Отменить', '撤销'],
  reset: ['Back to the starter code', 'Вернуть исходный код', '恢复初始代码'],
  watch: ['Watch', 'Смотреть', '观看'],
  measure: ['Measure', 'Измерить', '测评'],
  stop: ['Stop', 'Стоп', '停止'],
  whichGame: ['Game to watch', 'Какую партию смотреть', '要观看的对局'],
  game: ['Game {game}', 'Партия {game}', '第 {game} 局'],
  console: ['Console', 'Консоль', '控制台'],
  consoleEmpty: [
    'What your bot prints with console.log appears here.',
    'Здесь появится всё, что бот выведет через console.log.',
    '机器人用 console.log 输出的内容会显示在这里。',
  ],
  unreadable: [
    'The saved draft is damaged or from a newer version. It was left in place.',
    'Черновик повреждён или создан более новой версией. Он не тронут.',
    '草稿已损坏或来自更新的版本，未被改动。',
  ],

  idle: [
    'Edit the code, then watch one game or measure many.',
    'Измените код, затем посмотрите одну партию или измерьте силу бота.',
    '修改代码，然后观看一局，或测评多局。',
  ],
  watching: ['Your bot is playing.', 'Ваш бот играет.', '你的机器人正在对局。'],
  watched: [
    'Game over. {unit}: {score}.',
    'Партия окончена. {unit}: {score}.',
    '对局结束。{unit}：{score}。',
  ],
  lost: [
    'Game over. Your bot lost.',
    'Партия окончена. Ваш бот проиграл.',
    '对局结束，你的机器人输了。',
  ],
  measuring: ['Measuring: {who}…', 'Измеряем: {who}…', '正在测评：{who}…'],
  measured: [
    'Your bot’s mean is {mean}.',
    'Средний результат вашего бота: {mean}.',
    '你的机器人平均成绩为 {mean}。',
  ],
  stopped: ['Stopped.', 'Остановлено.', '已停止。'],

  yours: ['Your bot', 'Ваш бот', '你的机器人'],
  'unit.points': ['Points', 'Очки', '得分'],
  'unit.shots': ['Shots to sink the fleet', 'Выстрелов на весь флот', '击沉舰队所用射击次数'],
  'unit.lives': ['Lives taken', 'Отнято жизней', '击毁对手次数'],
  moreIsBetter: ['more is better', 'чем больше, тем лучше', '越多越好'],
  fewerIsBetter: ['fewer is better', 'чем меньше, тем лучше', '越少越好'],
  method: [
    { one: 'The score of {count} game.', other: 'Mean ± standard error of {count} games.' },
    {
      one: 'Среднее ± стандартная ошибка по {count} партии.',
      other: 'Среднее ± стандартная ошибка по {count} партиям.',
    },
    '{count}局的平均值 ± 标准误差。',
  ],
  'limit.moves': [
    { one: 'At most {count} move a game.', other: 'At most {count} moves a game.' },
    { one: 'Не более {count} хода в партии.', other: 'Не более {count} ходов в партии.' },
    '每局最多 {count} 步。',
  ],
  'limit.ticks': [
    { one: 'At most {count} tick a game.', other: 'At most {count} ticks a game.' },
    { one: 'Не более {count} такта в партии.', other: 'Не более {count} тактов в партии.' },
    '每局最多 {count} 帧。',
  ],

  'place.moves': [
    'Game {game}, move {move}.',
    'Партия {game}, ход {move}.',
    '第 {game} 局，第 {move} 步。',
  ],
  'place.ticks': [
    'Game {game}, tick {move}.',
    'Партия {game}, такт {move}.',
    '第 {game} 局，第 {move} 帧。',
  ],
  positionShown: [
    'The board shows that position.',
    'Эта позиция показана на поле.',
    '游戏画面显示的就是该局面。',
  ],
  errorAt: ['Error in line {line}:', 'Ошибка в строке {line}:', '第 {line} 行出错：'],
  'no-bot': [
    'The code must define a function named bot.',
    'В коде должна быть функция с именем bot.',
    '代码中必须定义一个名为 bot 的函数。',
  ],
  'too-slow': [
    'Your bot gave no move in {seconds} seconds and was stopped. Is there an endless loop?',
    'Бот не сделал ход за {seconds} секунды и был остановлен. Нет ли в коде бесконечного цикла?',
    '机器人在 {seconds} 秒内没有给出走法，已被停止。代码里是否有死循环？',
  ],
  blocked: [
    'This page does not let the lab run code. Its Content-Security-Policy must allow:',
    'Эта страница не даёт лаборатории запускать код. В её Content-Security-Policy нужно разрешить:',
    '此页面不允许实验室运行代码。页面的 Content-Security-Policy 需要允许：',
  ],
  blockedTypes: [
    'If it has a trusted-types list, that must include:',
    'Если в ней есть список trusted-types, добавьте в него:',
    '如果其中有 trusted-types 列表，还需加入：',
  ],
  illegal: [
    'Illegal move ({reason}).',
    'Недопустимый ход ({reason}).',
    '走法不合规则（{reason}）。',
  ],
  'reason.malformed': [
    'A move looks like {shape}. Your bot returned:',
    'Ход выглядит так: {shape}. Ваш бот вернул:',
    '走法的格式是 {shape}。你的机器人返回了：',
  ],
  'reason.no-ball': ['There is no ball to move.', 'В исходной клетке нет шара.', '起点没有球。'],
  'reason.occupied': ['The cell to move to is taken.', 'Конечная клетка занята.', '终点已被占用。'],
  'reason.no-path': [
    'No free path leads there.',
    'Туда нет свободного пути.',
    '没有通往终点的路径。',
  ],
  'reason.off-field': ['That is off the field.', 'Это за краем поля.', '位置超出了边界。'],
  'reason.already-open': [
    'That cell is already open.',
    'Эта клетка уже открыта.',
    '这一格已经揭开了。',
  ],
  'reason.fleet-expected': [
    'The fleet must be placed first.',
    'Сначала нужно расставить флот.',
    '必须先布置舰队。',
  ],
  'reason.already-placed': [
    'The fleet is already placed.',
    'Флот уже расставлен.',
    '舰队已经布置好了。',
  ],
  'reason.no-such-ship': [
    'The fleet has no such ship.',
    'Такого корабля во флоте нет.',
    '舰队中没有这样的舰船。',
  ],
  'reason.incomplete-fleet': ['A ship is missing.', 'Не хватает корабля.', '还有舰船没有布置。'],
  'reason.overlap': ['Two ships overlap.', 'Корабли пересекаются.', '有两艘舰船重叠了。'],
  'reason.touching': ['Two ships touch.', 'Корабли касаются друг друга.', '有两艘舰船相邻了。'],

  // The comments in the starter code.
  'lines.view': [
    "view.board[y][x] is '.' or a colour, '1' to '9'.",
    "view.board[y][x] — это '.' или цвет от '1' до '9'.",
    "view.board[y][x] 是 '.'（空格）或颜色 '1' 到 '9'。",
  ],
  'lines.move': [
    'Return { from: { x, y }, to: { x, y } }.',
    'Верните { from: { x, y }, to: { x, y } }.',
    '返回 { from: { x, y }, to: { x, y } }。',
  ],
  'lines.idea': [
    'Any move will do. Can you find one that builds a line?',
    'Ход выбран наугад. Найдите тот, что строит линию!',
    '现在是随机走。你能找出有助于连线的一步吗？',
  ],
  'lines.reachable': [
    'The free cells that a ball can roll to.',
    'Свободные клетки, до которых докатится шар.',
    '球能滚到的所有空格。',
  ],
  'sea-battle.view': [
    "view.target[y][x]: '.' unknown, 'x' hit, '#' sunk.",
    "view.target[y][x]: '.' неизвестно, 'x' ранен, '#' потоплен.",
    "view.target[y][x]：'.' 未知，'x' 命中，'#' 击沉。",
  ],
  'sea-battle.move': [
    'Return { fleet } once, then a shot: { x, y }.',
    'Сначала верните { fleet }, затем выстрелы: { x, y }.',
    '先返回一次 { fleet }，之后返回射击位置 { x, y }。',
  ],
  'sea-battle.idea': [
    'Any cell will do. What about those next to a hit?',
    'Клетка выбрана наугад. А если бить рядом с попаданием?',
    '现在是随机射击。试试打命中格旁边的格子？',
  ],
  'sea-battle.place': [
    'Lays the ships in rows, from the top.',
    'Ставит корабли рядами, начиная сверху.',
    '从上到下逐行摆放舰船。',
  ],
  'tanks.view': [
    'Called 60 times for each second of the game.',
    'Вызывается 60 раз за секунду игры.',
    '游戏中每秒调用 60 次。',
  ],
  'tanks.move': [
    "drive is 'up', 'down', 'left', 'right' or null.",
    "drive — это 'up', 'down', 'left', 'right' или null.",
    "drive 可以是 'up'、'down'、'left'、'right' 或 null。",
  ],
  'tanks.idea': [
    'It only turns and fires. Can it dodge view.shells?',
    'Бот лишь целится. Научите его уходить от view.shells!',
    '它只会转向开火。能让它躲开 view.shells 吗？',
  ],
} as const satisfies Messages;

export type Key = keyof typeof messages;
export type Translate = (key: Key, slots?: Slots) => string;
