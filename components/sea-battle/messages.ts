import type { SeaBattleTypes } from '../../games/sea-battle/types.js';
import type { Messages } from '../shared/controllers/locale.js';
import { seatMessages, sharedMessages } from '../shared/messages.js';
import type { Table } from '../shared/table.js';

export const messages = {
  ...sharedMessages,
  ...seatMessages,
  title: ['Sea Battle', 'Морской бой', '海战棋'],
  columns: ['ABCDEFGHIJKLMNOP', 'АБВГДЕЖЗИКЛМНОПР', 'ABCDEFGHIJKLMNOP'],
  // Without a hyphen, the Cyrillic З10 reads as 310.
  cell: ['{x}{y}', '{x}-{y}', '{x}{y}'],

  'preset.russian': ['Russian', 'Русские', '俄式'],
  'preset.classic': ['Classic', 'Западные', '经典'],
  score: ['Shots', 'Выстрелы', '射击次数'],
  size: ['Field size', 'Размер поля', '海域大小'],
  fleet: ['Ship lengths', 'Длины кораблей', '舰船长度'],
  touching: ['Ships may touch', 'Корабли могут касаться', '舰船可以相邻'],
  shots: ['Shots', 'Выстрелы', '射击'],
  'shots.again': ['Until a miss', 'До промаха', '命中可继续'],
  'shots.single': ['One a turn', 'Один за ход', '每回合一次'],
  'shots.salvo': ['Salvo', 'Залп', '齐射'],
  'too-crowded': ['Too many ships.', 'Корабли не помещаются.', '舰船太多了。'],

  'name.you': ['You', 'Вы', '你'],
  'name.computer': ['Computer', 'Компьютер', '电脑'],
  'name.friend': ['Your friend', 'Друг', '好友'],
  'name.player': ['Player {number}', 'Игрок {number}', '玩家 {number}'],
  'fleet.you': ['Your fleet', 'Ваш флот', '你的舰队'],
  'fleet.computer': ['Computer’s fleet', 'Флот компьютера', '电脑的舰队'],
  'fleet.friend': ['Your friend’s fleet', 'Флот друга', '好友的舰队'],
  'fleet.player': ['Player {number}’s fleet', 'Флот игрока {number}', '玩家 {number} 的舰队'],

  place: ['Place your ships', 'Расставьте корабли', '布置你的舰船'],
  placing: ['{name} is placing ships…', '{name} расставляет корабли…', '{name}正在布置舰船…'],
  howToPlace: [
    'Draw a ship from end to end. Drag to move it, tap to turn it.',
    'Рисуйте корабли от носа до кормы. Их можно двигать, а нажатием поворачивать.',
    '从船头划到船尾画出舰船。拖动可移动，点按可旋转。',
  ],
  shuffle: ['Shuffle', 'Случайно', '随机布置'],
  start: ['Start', 'В бой', '开战'],
  takeBack: ['Take back', 'Убрать', '撤回'],
  clear: ['Clear', 'Очистить', '清空'],
  otherEnd: ['Choose the other end.', 'Выберите второй конец.', '选择另一端。'],

  placed: ['All ships are placed.', 'Все корабли расставлены.', '舰船已全部布置。'],
  toPlace: ['To place: {list}', 'Осталось: {list}', '待布置：{list}'],
  'fault.no-such-ship': [
    'No ship of this length is left.',
    'Таких кораблей не осталось.',
    '没有这个长度的舰船了。',
  ],

  'fault.overlap': ['Another ship is there.', 'Там другой корабль.', '那里已有舰船。'],
  'fault.touching': ['Ships may not touch.', 'Корабли не могут касаться.', '舰船不能相邻。'],

  yourTurn: ['Your turn to fire', 'Ваш ход', '轮到你射击'],
  aiming: ['{name} is aiming…', '{name} целится…', '{name}正在瞄准…'],

  shot: ['{name}: {cell}, {result}.', '{name}: {cell} — {result}.', '{name}：{cell}，{result}。'],
  unknown: ['unknown', 'неизвестно', '未知'],
  water: ['water', 'вода', '海水'],
  ship: ['ship', 'корабль', '舰船'],
  miss: ['miss', 'мимо', '未命中'],
  hit: ['hit', 'попадание', '命中'],
  sunk: ['sunk', 'потоплен', '击沉'],

  alreadyOpen: ['{cell} is already open.', 'Клетка {cell} уже открыта.', '{cell} 已经揭开。'],
  afloat: ['Afloat: {list}', 'На плаву: {list}', '剩余舰船：{list}'],
  fired: [
    { one: '{count} shot', other: '{count} shots' },
    { one: '{count} выстрел', few: '{count} выстрела', other: '{count} выстрелов' },
    '射击 {count} 次',
  ],
  heat: ['Heat map', 'Тепловая карта', '热力图'],

  handOver: ['Pass the device on', 'Передайте устройство', '请把设备交给对方'],
  ready: ['I am {name}', 'Я — {name}', '我是{name}'],

  youWin: ['You win!', 'Вы победили!', '你赢了！'],
  wins: ['{name} wins', '{name} побеждает', '{name}获胜'],

  tally: ['sank {count} of {all}', 'потоплено {count} из {all}', '击沉 {count}/{all}'],
  expert: ['The expert would need', 'Мастер сделал бы', '专家需要'],

  helpGoal: [
    'Sink the hidden fleet first. A cross is a miss, red hatching a hit.',
    'Потопите чужой флот первым. Крестик — мимо, штриховка — попадание.',
    '抢先击沉对方的舰队。叉号是未命中，斜线是命中。',
  ],
  helpKeys: [
    'Arrows choose a cell. Enter fires, draws or moves a ship. R turns it, Delete takes it back.',
    'Стрелки выбирают клетку. Enter стреляет, рисует или двигает корабль. R поворачивает, Delete убирает.',
    '方向键选择格子。Enter 射击、画出或移动舰船。R 旋转，Delete 撤回。',
  ],
} as const satisfies Messages;

export type SeaTable = Table<SeaBattleTypes, keyof typeof messages>;
