/** The height of Moodle's player. A lower frame is one that follows its content, or a phone's. */
const LOWEST_FRAME = 680;
/** Kept free from the start, so that a notice of two lines does not shrink the board in mid-game. */
const NOTICE = 72;
/** With more than this round it, the task is a part of a page that scrolls anyway. */
const MOST_WORDS = 300;

/** Tells the task's element how much of the frame the teacher's words and the notice leave it. */
export class Fit {
  readonly #notice: HTMLElement;
  readonly #observer = new ResizeObserver(() => requestAnimationFrame(() => this.#measure()));
  #element: HTMLElement | undefined;

  constructor(notice: HTMLElement) {
    this.#notice = notice;
  }

  set element(element: HTMLElement | undefined) {
    if (element === this.#element) return;
    this.#element = element;
    this.#observer.observe(document.documentElement);
    this.#observer.observe(this.#notice);
    this.#measure();
  }

  #measure(): void {
    const element = this.#element;
    const notice = this.#notice.offsetHeight;
    const words = document.documentElement.offsetHeight - (element?.offsetHeight ?? 0) - notice;
    const taken = (words > MOST_WORDS ? 0 : Math.max(0, words)) + Math.max(notice, NOTICE);
    const frame = parent === window ? '100svh' : `max(100svh, ${LOWEST_FRAME}px)`;
    element?.style.setProperty('--task-room', `calc(${frame} - ${taken}px)`);
  }
}
