import { HOMEWORK, type Homework } from '../../features/assignment/index.js';
import { randomId } from '../../model/index.js';
import { launch, setLaunch, setStudent } from '../../platform/index.js';
import { Claims } from './claims.js';
import { Courier } from './courier.js';
import { Fit } from './fit.js';
import type { Host, Opening } from './host.js';
import { question, underHost, withoutHost } from './messages.js';
import { Notice, type Message } from './notice.js';

/** A host's answer usually settles whose work is here, so a question waits this long for one. */
const PATIENCE_MS = 1000;

/** Joins the page's task to a host, and tells the student how things stand. */
export class Gradebook {
  readonly #notice = new Notice();
  readonly #fit = new Fit(this.#notice.bar);
  readonly #claims = new Claims();
  readonly #heard = new Set<Homework>();
  /** There is none until the host has said what it holds, and so nothing is sent before. */
  #courier: Courier | undefined;
  #hasFailed = false;
  #isPatient = true;
  #isStale = false;

  constructor(host: Host) {
    addEventListener(HOMEWORK, (event) => {
      this.#heard.add((event as CustomEvent<Homework>).detail);
      this.#updateSoon();
    });
    addEventListener('online', () => this.#courier?.send());
    // A phone may close a hidden page with no further word.
    document.addEventListener('visibilitychange', () => document.hidden && this.#courier?.send());
    addEventListener('pagehide', () => {
      this.#courier?.sendLast();
      host.finish?.();
    });
    setLaunch({ visit: randomId() });
    void host.opening.then((opening) => this.#open(host, opening));
    setTimeout(() => {
      this.#isPatient = false;
      this.#updateSoon();
    }, PATIENCE_MS);
  }

  #open(host: Host, opening: Opening | undefined): void {
    this.#isPatient = false;
    this.#hasFailed = !opening;
    this.#updateSoon();
    if (!opening) return;
    const { student, name, mode } = opening;
    this.#courier = new Courier(host, opening, launch().visit, () => this.#updateSoon());
    if (student) setStudent(student);
    setLaunch({ isHosted: true, name, mode });
  }

  /** An element tells of a change in the middle of making it. */
  #updateSoon(): void {
    if (this.#isStale) return;
    this.#isStale = true;
    queueMicrotask(() => {
      this.#isStale = false;
      this.#update();
    });
  }

  #update(): void {
    const courier = this.#courier;
    const tasks = [...this.#heard]
      .filter(({ element, task }) => element.isConnected && task?.isGraded)
      .sort((a, b) => (isBefore(a.element, b.element) ? -1 : 1));
    const first: Homework | undefined = tasks[0];
    if (first?.task) courier?.follow(first, first.task);
    for (const homework of tasks) {
      this.#claims.tidy(homework, courier?.held);
      const isPassedOver = !!courier && homework !== first;
      if (isPassedOver !== !!homework.isPassedOver) homework.element.requestUpdate();
      homework.isPassedOver = isPassedOver;
    }
    const messages = [
      ...(this.#isPatient ? [] : tasks.flatMap((homework) => this.#question(homework)).slice(0, 1)),
      ...(courier ? underHost(courier, first) : withoutHost(first, this.#hasFailed)),
    ];
    if (courier && tasks.length > 1) {
      // It stays in sight while the latest work is on a task that is not graded.
      const isWarning = tasks.some(({ work }) => work.time > tasks[0].work.time);
      messages.push({ sentences: [['firstTaskOnly']], isWarning });
    }
    this.#notice.show(messages, !!launch().mode);
    this.#notice.keepsOff = !!first?.workplace.isBusy?.();
    this.#fit.element = first?.element;
  }

  #question(homework: Homework): Message[] {
    const held = this.#courier?.held;
    const kept = this.#claims.offer(homework, held);
    if (!kept) return [];
    const no = (): void => {
      this.#claims.decline(homework, kept);
      this.#updateSoon();
    };
    return [question(kept, () => this.#claims.accept(homework, kept, held), no)];
  }
}

function isBefore(one: Element, other: Element): boolean {
  return !!(one.compareDocumentPosition(other) & Node.DOCUMENT_POSITION_FOLLOWING);
}
