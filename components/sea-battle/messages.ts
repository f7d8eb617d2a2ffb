import type { SeaBattleTypes } from '../../games/sea-battle/types.js';
import type { Messages } from '../shared/controllers/locale.js';
import { sharedMessages } from '../shared/messages.js';
import type { Table } from '../shared/table.js';

export const messages = {
  ...sharedMessages,
  title: ['Sea Battle', 'Морской бой', '海战棋'],
  columns: ['ABCDEFGHIJKLMNOP', 'АБВГДЕЖЗИКЛМНОПР', 'ABCDEFGHIJKLMNOP'],

  'preset.russian': ['Russian', 'Русские', '俄式'],
  'preset.classic': ['Classic', 'Западные', '经典'],
  size: ['Field size', 'Размер поля', '海域大小'],
  fleet: ['Ships', 'Корабли', '舰船'],
  touching: ['Ships may touch', 'Корабли могут касаться', '舰船可以相邻'],
  shots: ['Shots', 'Выстрелы', '射击'],
  'shots.again': ['Until a miss', 'До промаха', '命中可继续'],
  'shots.single': ['One a turn', 'Один за ход', '每回合一次'],
  'shots.salvo': ['One per ship afloat', 'По числу кораблей', '每艘舰船一次'],
  'too-crowded': ['The ships do not fit.', 'Корабли не помещаются.', '舰船放不下。'],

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
    'Проведите от носа до кормы. Корабль можно двигать, а нажатием — повернуть.',
    '从船头划到船尾画出舰船。拖动可移动，点按可旋转。',
  ],
  shuffle: ['Shuffle', 'Случайно', '随机布置'],
  start: ['Start', 'В бой', '开战'],
  takeBack: ['Take back', 'Убрать', '撤回'],
  clear: ['Clear', 'Очистить', '清空'],
  otherEnd: ['Now choose its other end.', 'Теперь выберите второй конец.', '再选择另一端。'],
  takenBack: ['Ship taken back.', 'Корабль убран.', '舰船已撤回。'],
  placed: ['All ships are placed.', 'Все корабли расставлены.', '舰船已全部布置。'],
  toPlace: ['To place: {list}', 'Осталось расставить: {list}', '待布置：{list}'],
  'fault.no-such-ship': [
    'No ship of this length is left.',
    'Кораблей такой длины не осталось.',
    '没有这个长度的舰船了。',
  ],
  'fault.off-field': ['The ship does not fit.', 'Корабль не помещается.', '舰船放不下。'],
  'fault.overlap': ['Another ship is there.', 'Там другой корабль.', '那里已有舰船。'],
  'fault.touching': ['Ships may not touch.', 'Корабли не могут касаться.', '舰船不能相邻。'],

  yourTurn: ['Your turn: fire!', 'Ваш ход: стреляйте!', '轮到你开火！'],
  aiming: ['{name} is aiming…', '{name} целится…', '{name}正在瞄准…'],
  shotsLeft: ['Shots left: {count}', 'Ещё выстрелов: {count}', '还可射击 {count} 次'],
  shot: ['{name}: {cell}, {result}.', '{name}: {cell} — {result}.', '{name}：{cell}，{result}。'],
  unknown: ['unknown', 'неизвестно', '未知'],
  water: ['water', 'вода', '海水'],
  ship: ['ship', 'корабль', '舰船'],
  miss: ['miss', 'мимо', '未命中'],
  hit: ['hit', 'ранен', '命中'],
  sunk: ['sunk', 'потоплен', '击沉'],
  lastShot: ['last shot', 'последний выстрел', '最近一次射击'],
  alreadyOpen: ['{cell} is already open.', 'Клетка {cell} уже открыта.', '{cell} 已经揭开。'],
  afloat: ['Afloat: {list}', 'На плаву: {list}', '剩余舰船：{list}'],
  fired: [
    { one: '{count} shot', other: '{count} shots' },
    { one: '{count} выстрел', few: '{count} выстрела', other: '{count} выстрелов' },
    '射击 {count} 次',
  ],
  heat: ['Heat map', 'Тепловая карта', '热力图'],
  advice: ['Try {cell}.', 'Попробуйте {cell}.', '试试 {cell}。'],

  nextUp: ['{name} is next', 'Дальше ходит {name}', '轮到{name}'],
  handOver: [
    'Pass the device on, and look away.',
    'Передайте устройство и отвернитесь.',
    '请交出设备，不要偷看。',
  ],
  ready: ['I am {name}', 'Я — {name}', '我是{name}'],

  youWin: ['You win!', 'Вы победили!', '你赢了！'],
  wins: ['{name} wins', '{name} побеждает', '{name}获胜'],
  tally: ['Sunk: {count} of {all}', 'Потоплено: {count} из {all}', '击沉 {count}/{all} 艘'],
  expert: ['The expert, on the same fleet', 'Мастер против того же флота', '专家击沉同一舰队'],

  helpGoal: [
    'Sink the hidden fleet before yours goes down. A cross is a miss, red hatching a hit. Fewer shots are better.',
    'Потопите чужой флот раньше, чем потопят ваш. Крестик — мимо, красная штриховка — попадание. Чем меньше выстрелов, тем лучше.',
    '抢先击沉对方隐藏的舰队。叉号表示未命中，红色斜线表示命中。射击次数越少越好。',
  ],
  helpKeys: [
    'Arrows choose a cell. Enter fires, marks a ship’s ends, or lifts and drops it. R turns it, Delete takes it back.',
    'Стрелки выбирают клетку. Enter стреляет, отмечает концы корабля, берёт и ставит его. R поворачивает, Delete убирает.',
    '方向键选择格子。Enter 开火、标记舰船两端、拿起或放下舰船。R 旋转，Delete 撤回。',
  ],
} as const satisfies Messages;

export type SeaTable = Table<SeaBattleTypes, keyof typeof messages>;
