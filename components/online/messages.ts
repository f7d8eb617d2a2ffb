import type { GameTypes } from '../../games/core/rules.js';
import type { Table } from '../shared/table.js';

/** In English, Russian and Chinese. */
const messages = {
  invite: ['Invite a friend', 'Пригласить друга', '邀请好友'],
  join: ['Join a friend', 'Войти по коду', '加入好友'],
  title: ['Online game', 'Игра по сети', '联机对战'],
  leave: ['Leave the online game', 'Выйти из игры по сети', '退出联机'],
  leaving: ['Leave the online game?', 'Выйти из игры по сети?', '退出联机？'],
  leavingDetail: [
    'The game will end for your friend too.',
    'Для друга игра тоже закончится.',
    '好友的游戏也会随之结束。',
  ],

  arena: ['Arena together', 'Арена вдвоём', '合作竞技场'],
  campaign: ['Campaign together', 'Кампания вдвоём', '合作战役'],
  duel: ['Duel', 'Дуэль', '对决'],
  howToInvite: [
    'Send your friend the link. Or tell them the code, for “Join a friend” in the menu.',
    'Отправьте другу ссылку. Или назовите код: его вводят в меню, в пункте «Войти по коду».',
    '把链接发给好友；也可以告知邀请码，让对方在菜单的“加入好友”中输入。',
  ],
  code: ['Invitation code', 'Код приглашения', '邀请码'],
  link: ['Invitation link', 'Ссылка-приглашение', '邀请链接'],
  copyLink: ['Copy the link', 'Скопировать ссылку', '复制链接'],
  copied: ['The link is copied.', 'Ссылка скопирована.', '链接已复制。'],
  copyByHand: ['Copy the selected link.', 'Скопируйте выделенную ссылку.', '请复制选中的链接。'],
  connect: ['Join', 'Войти', '加入'],
  badCode: [
    'A code has 12 digits. You can also paste the whole link.',
    'В коде 12 цифр. Можно вставить и ссылку целиком.',
    '邀请码为 12 位数字，也可以粘贴完整链接。',
  ],
  ready: ['Your friend is here', 'Друг в игре', '好友已就位'],
  tank0: [
    'You drive tank 1, the yellow one.',
    'Ваш танк — жёлтый, с номером 1.',
    '你驾驶黄色的 1 号坦克。',
  ],
  tank1: [
    'You drive tank 2, the turquoise one.',
    'Ваш танк — бирюзовый, с номером 2.',
    '你驾驶青绿色的 2 号坦克。',
  ],
  show: ['Show', 'Показать', '查看'],
  accept: ['Accept', 'Принять', '接受'],

  // The banner has room for two short lines.
  inviting: ['Waiting for a friend…', 'Ждём друга…', '等待好友加入…'],
  joining: ['Connecting…', 'Подключаемся…', '正在连接…'],
  playing: ['Playing with a friend', 'Игра с другом', '正在与好友联机'],
  waiting: ['Waiting for your friend…', 'Ждём друга…', '等待好友…'],
  lost: ['Connection lost. The game waits…', 'Связь пропала. Игра ждёт…', '连接中断，等待恢复…'],
  offered: ['You have offered a rematch…', 'Вы предложили реванш…', '已邀请好友再来一局…'],
  asked: ['Your friend wants a rematch', 'Друг предлагает реванш', '好友想再来一局'],
  stopped: ['The game was stopped', 'Игра остановлена', '游戏已中止'],
  left: ['Your friend has left', 'Друг вышел из игры', '好友已离开'],

  'no-relay': [
    'The server that introduces players (the relay) cannot be reached. Still trying…',
    'Сервер, который соединяет игроков, недоступен. Пробуем снова…',
    '无法连接用于配对的中继服务器，正在重试…',
  ],
  'no-route': [
    'Your friend was found, but the connection failed: a firewall or router is in the way. Try another network.',
    'Друг найден, но соединиться не удалось: мешает брандмауэр или роутер. Попробуйте другую сеть.',
    '已找到好友，但连接被防火墙或路由器阻挡。请换个网络再试。',
  ],
  'no-answer': [
    'Nobody answers. Check the code, and that your friend’s invitation is still open.',
    'Никто не отвечает. Проверьте код и спросите, не закрыл ли друг приглашение.',
    '无人应答。请核对邀请码，并确认好友的邀请仍然有效。',
  ],
  full: [
    'This game is full: two people are already playing.',
    'Мест нет: в этой игре уже двое.',
    '这局游戏已满：已有两人在玩。',
  ],
  'other-game': [
    'This code is for another game.',
    'Это код от другой игры.',
    '这个邀请码属于另一款游戏。',
  ],
  'other-version': [
    'Your friend has another version of the game. Both of you should reload the same page.',
    'У друга другая версия игры. Откройте одну и ту же страницу и обновите её.',
    '好友的游戏版本不同。请双方打开同一页面并刷新。',
  ],
  insecure: [
    'Online play needs a secure page. Open this one over https.',
    'Для игры по сети нужна защищённая страница. Откройте её по https.',
    '联机需要安全页面，请通过 https 打开。',
  ],
  'no-webrtc': [
    'Online play needs WebRTC, which this browser lacks or has turned off.',
    'Для игры по сети нужен WebRTC, а в этом браузере его нет или он отключён.',
    '联机需要 WebRTC，但此浏览器不支持或已将其关闭。',
  ],
  'bad-settings': [
    'Online play is set up wrongly on this page.',
    'Игра по сети на этой странице настроена неверно.',
    '此页面的联机设置有误。',
  ],
  'bad-message': [
    'Your friend’s game sent something that the rules do not allow.',
    'Игра друга прислала то, чего правила не допускают.',
    '好友的游戏发来了不符合规则的数据。',
  ],
  'false-answer': [
    'Your friend gave a false answer to a shot. The game does not count.',
    'Друг дал ложный ответ на выстрел. Партия не засчитана.',
    '好友谎报了射击结果，本局无效。',
  ],
  'illegal-fleet': [
    'Your friend’s fleet breaks the rules. The game does not count.',
    'Флот друга расставлен не по правилам. Партия не засчитана.',
    '好友的舰队布置违规，本局无效。',
  ],
  'swapped-fleet': [
    'Your friend’s fleet is not the one placed at the start. The game does not count.',
    'Друг показал не тот флот, что расставил вначале. Партия не засчитана.',
    '好友公开的舰队与开局时不符，本局无效。',
  ],
  mismatch: [
    'Your game and your friend’s no longer match, so it cannot go on.',
    'Ваша игра разошлась с игрой друга, продолжать нельзя.',
    '双方的游戏状态不一致，无法继续。',
  ],
} as const satisfies Record<string, readonly [string, string, string]>;

export type Key = keyof typeof messages;

const LANGUAGES = ['en', 'ru', 'zh'];

export function inEnglish(key: Key): string {
  return messages[key][0];
}

/** In the element's language. A page that adds a language gives these as `online.<key>`. */
export function say<G extends GameTypes>({ locale }: Table<G, string>, key: Key): string {
  const added = locale.t(`online.${key}`);
  if (added !== `online.${key}`) return added;
  return messages[key][Math.max(0, LANGUAGES.indexOf(locale.language))];
}
