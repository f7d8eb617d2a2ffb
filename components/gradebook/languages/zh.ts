import type { Translation } from '../../shared/languages/catalog.js';
import type { en } from './en.js';

export const zh: Translation<typeof en> = {
  sent: '你的成绩 {percent}% 已于 {time} 发送。',
  sentEarlier: '本次得到 {latest}%，但计入的是之前的一次。你的成绩 {percent}% 已于 {time} 发送。',
  earlier: '你目前的成绩是 {percent}%。',
  sending: '正在发送你的成绩 {percent}%…',
  refused: '你的成绩 {percent}% 尚未送达：成绩册没有接收。请重新发送，或使用“提交”。',
  offline: '你的成绩 {percent}% 尚未送达：没有网络连接。请不要关闭此页面，或使用“提交”。',
  unconfirmed: '成绩册没有确认你的成绩 {percent}%。请检查是否已登录，或使用“提交”。',
  unanswered: '没有成绩册响应，你的成绩 {percent}% 尚未送达。请使用“提交”，或登录后刷新。',
  unreachable: '成绩册没有响应，成绩无法送达。请重新打开作业，或使用“提交”。',
  workBehind: '你最新的作业可能只在这个浏览器里。',
  noRoomForWork: '成绩册放不下你的全部作业，有一部分只在这个浏览器里。',
  noRoomForRecord: '它放不下记录，请用“提交”保存。',
  noRoomForGames: '它放得下你的代码，但放不下对局记录。',
  review:
    '当前为回顾模式：这里的一切都不计入成绩。要获得新成绩，请退出并选择“开始新的尝试”，或询问老师。',
  preview: '当前为预览模式：这里的一切都不计入成绩。要获得成绩，请退出后进入作业。',
  firstTaskOnly: '此页面只有第一个任务计入成绩。',
  found: '这个浏览器里有 {date} 的作业。',
  foundNamed: '这个浏览器里有 {name} 在 {date} 的作业。',
  noGrade: '还没有成绩：请下完这一局，或用“新游戏”结束它。',
  foundGrade: '它的成绩是 {percent}%。',
  reviewFirst: '当前为回顾模式：这里的一切都不计入成绩。只计第一次尝试，如需再试请询问老师。',
  isYours: '这是你的吗？',
  yes: '是',
  no: '不是',
  sendAgain: '重新发送',
};
