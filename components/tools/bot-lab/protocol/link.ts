import type { Answer, Reply, WorkerRequest } from './messages.js';

/** A worker's only way to the page. Whatever calls it, a move sends few messages, and short ones. */
export interface Link {
  send(reply: Reply): void;
  /** Prints. The pieces up to one that ends a line are one entry of the console. */
  write(text: string): void;
  /** True a few times a second once a move is slow: the time to find out where it is. */
  isSampleDue(): boolean;
  busyAt(line: number | undefined): void;
  /** Ends a move, and begins the next. */
  answer(answer: Answer): void;
}

/**
 * Takes the worker's port before any student's code runs, and keeps it out of that code's reach.
 * Its text is sent to the worker, so it may use nothing outside itself.
 */
export function openLink(port: MessagePort, onRequest: (request: WorkerRequest) => void): Link {
  const mostLines = 100;
  const longestLine = 2000;
  const mostMessages = 300;
  const longestMessage = 50_000;
  // Taken now, since the student's code could replace them.
  const post = port.postMessage.bind(port);
  const { stringify } = JSON;
  const { now } = Date;
  // A getter put here would be handed the event, and with it the port.
  Object.freeze(MessageEvent.prototype);
  self.onmessage = null;
  // Called in a loop, this would flood the frame, which may share a thread with the page.
  self.postMessage = (): void => {};

  let move = { lines: 0, pieces: 0, messages: 0, sampleAt: Infinity };
  let unfinished = '';
  const beginMove = (): void => {
    move = { lines: 0, pieces: 0, messages: 0, sampleAt: now() + 1000 };
  };
  const cut = (text: string): string =>
    text.length > longestLine ? `${text.slice(0, longestLine)}…` : text;

  const send = (reply: Reply): boolean => {
    const json = stringify(reply);
    const fits = json.length <= longestMessage && move.messages++ < mostMessages;
    if (fits) post(json);
    return fits;
  };
  const busyAt = (line?: number): void => void send({ type: 'busy', text: unfinished, line });
  const write = (text: string): void => {
    if (move.lines > mostLines) return;
    const endsLine = text.endsWith('\n');
    unfinished = cut(unfinished + (endsLine ? text.slice(0, -1) : text));
    if (endsLine) {
      send({ type: 'log', text: move.lines++ < mostLines ? unfinished : '…' });
      unfinished = '';
    } else if (move.pieces++ < mostLines) busyAt();
  };

  /** All that a game could read of a move, which may also hold circles, functions or a whole board. */
  const asData = (value: unknown, depth: number): unknown => {
    if (typeof value === 'boolean' || Number.isFinite(value) || value == null) return value;
    if (typeof value === 'string') return value.slice(0, 50);
    if (typeof value !== 'object' || depth === 0) return '…';
    if (Array.isArray(value)) return value.slice(0, 200).map((item) => asData(item, depth - 1));
    const entries = Object.entries(value).slice(0, 200);
    return Object.fromEntries(entries.map(([key, item]) => [key, asData(item, depth - 1)]));
  };

  port.onmessage = ({ data }): void => {
    if (typeof data === 'string') beginMove();
    onRequest(data);
  };
  return {
    send,
    write,
    busyAt,
    isSampleDue() {
      if (now() < move.sampleAt) return false;
      move.sampleAt = now() + 200;
      return true;
    },
    answer(answer) {
      if (unfinished) write('\n');
      beginMove();
      if (answer.type === 'no-bot') return void send(answer);
      const short = { ...answer, text: cut(answer.text) };
      if (short.type === 'threw') return void send(short);
      // One that is too large even so is no move.
      if (!send({ ...short, move: asData(short.move, 3) })) send({ ...short, move: null });
    },
  };
}
