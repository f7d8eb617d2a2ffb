import type { LinesTypes } from '../../games/lines/types.js';
import type { Messages } from '../shared/controllers/locale.js';
import { sharedMessages } from '../shared/messages.js';
import type { Table } from '../shared/table.js';

/** A refusal's or an outcome's reason is the key of its message. */
export const messages = {
  ...sharedMessages,
  title: ['Lines', 'Линии', '彩球连线'],
  undo: ['Undo', 'Отменить ход', '悔棋'],
  music: ['Music', 'Музыка', '音乐'],
  search: ['Path search', 'Поиск пути', '寻路演示'],
  next: ['Next', 'Далее', '下一批'],
  best: ['Best', 'Рекорд', '最高分'],
  time: ['Time', 'Время', '用时'],
  ok: ['OK', 'ОК', '确定'],

  preset: ['Difficulty', 'Сложность', '难度'],
  'preset.easy': ['Easy', 'Лёгкая', '简单'],
  'preset.standard': ['Normal', 'Обычная', '普通'],
  'preset.classic': ['Hard (classic)', 'Высокая', '困难（经典）'],
  columns: ['Columns', 'Столбцов', '列数'],
  rows: ['Rows', 'Строк', '行数'],
  colors: ['Colours', 'Цветов', '颜色数'],
  line: ['Balls in a line', 'Шаров в линии', '连线球数'],
  spawn: ['New balls', 'Новых шаров', '新球数'],
  opening: ['Balls at the start', 'Шаров в начале', '开局球数'],
  preview: ['Next balls', 'Следующие шары', '新球预告'],
  'preview.board': ['On the board', 'На поле', '位置和颜色'],
  'preview.colors': ['Colours only', 'Только цвета', '仅颜色'],
  'preview.off': ['Hidden', 'Скрыты', '不显示'],
  scoring: ['Scoring', 'Очки', '计分'],
  'scoring.balls': ['A point a ball', 'Очко за шар', '每球一分'],
  'scoring.classic': ['Length bonus', 'За длину', '长线加分'],
  board: ['Board', 'Поле', '棋盘'],
  moves: ['Move limit (0: none)', 'Лимит ходов (0 — нет)', '步数上限（0为不限）'],

  'color.1': ['red', 'красный', '红'],
  'color.2': ['blue', 'синий', '蓝'],
  'color.3': ['yellow', 'жёлтый', '黄'],
  'color.4': ['green', 'зелёный', '绿'],
  'color.5': ['purple', 'фиолетовый', '紫'],
  'color.6': ['orange', 'оранжевый', '橙'],
  'color.7': ['cyan', 'голубой', '青'],
  'color.8': ['white', 'белый', '白'],
  'color.9': ['black', 'чёрный', '黑'],
  ball: ['{color} ball', '{color} шар', '{color}球'],
  free: ['free', 'свободно', '空格'],
  place: ['row {row}, column {column}', 'строка {row}, столбец {column}', '第{row}行第{column}列'],

  goal: [
    'Line up {line} balls of one colour.',
    'Соберите ряд из {line} одинаковых шаров.',
    '连成{line}个同色球。',
  ],
  puzzle: ['Clear the board.', 'Очистите поле.', '清空棋盘。'],
  'no-ball': ['Pick a ball.', 'Выберите шар.', '请选一个球。'],
  aim: ['Now pick a free cell.', 'Теперь выберите свободную клетку.', '再选一个空格。'],
  'no-path': ['No free path leads there.', 'Туда нет свободного пути.', '没有通往那里的路。'],
  watching: ['A bot is playing.', 'Играет бот.', '机器人正在玩。'],
  hinted: ['Try the marked move.', 'Попробуйте отмеченный ход.', '试试标出的这一步。'],
  searching: [
    'Step {step}. Cells reached: {count}.',
    'Шаг {step}. Найдено клеток: {count}.',
    '第{step}步，已到达{count}格。',
  ],
  selected: ['Selected: {what}.', 'Выбран {what}.', '已选中{what}。'],
  deselected: ['Deselected.', 'Выбор снят.', '已取消选择。'],
  moved: ['Moved: {what}.', 'Ход: {what}.', '移动：{what}。'],
  landed: ['New: {what}.', 'Новые шары: {what}.', '新球：{what}。'],
  cleared: [
    'Balls cleared: {count}. Points: +{points}.',
    'Убрано шаров: {count}. Очки: +{points}.',
    '消除{count}个球，得{points}分。',
  ],
  undone: ['Move undone.', 'Ход отменён.', '已悔棋。'],

  over: ['Game over', 'Игра окончена', '游戏结束'],
  won: ['Solved!', 'Решено!', '过关！'],
  'board-full': [
    'The board is full: the game is lost.',
    'Поле заполнено: игра проиграна.',
    '棋盘已满，本局失败。',
  ],
  'board-empty': ['The board is clear.', 'Поле очищено.', '棋盘已清空。'],
  'move-limit': ['No moves left.', 'Ходы закончились.', '步数已用完。'],
  newBest: ['A new best!', 'Новый рекорд!', '新纪录！'],

  helpMove: [
    'Pick a ball, then a free cell. The ball needs a free path, with no diagonal steps.',
    'Выберите шар, затем свободную клетку. Шару нужен свободный путь, без шагов по диагонали.',
    '先选一个球，再选一个空格。球只能沿空格横竖移动。',
  ],
  helpLine: [
    'A row, column or diagonal of {line} or more of one colour vanishes and scores.',
    'Линия из {line} и более шаров одного цвета по горизонтали, вертикали или диагонали исчезает и даёт очки.',
    '同色球横、竖或斜向连成{line}个或更多即可消除得分。',
  ],
  helpSpawn: [
    'Any other move brings new balls. Do not let the board fill up!',
    'После любого другого хода появляются новые шары. Не дайте полю заполниться!',
    '未消除时会出现新球。别让棋盘被填满！',
  ],
  helpSmall: [
    'Small balls show where new ones will land.',
    'Маленькие шары показывают, где появятся новые.',
    '小球表示新球将出现的位置。',
  ],
  helpKeys: ['Keys: arrows and Enter.', 'Клавиши: стрелки и Enter.', '按键：方向键和回车键。'],
} as const satisfies Messages;

export type Key = keyof typeof messages;
export type LinesTable = Table<LinesTypes, Key>;
export type Translate = LinesTable['locale']['t'];
