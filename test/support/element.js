// For component tests: mounting an element, and real input through the browser's own driver.
import { sendKeys, sendMouse } from '@web/test-runner-commands';
import { expect } from 'chai';
import { clear, createStore, keys } from 'idb-keyval';
import { Archive } from '../../components/features/history/archive.ts';
import { progressOf } from '../../components/features/history/backup.ts';
import { readGames } from '../../components/features/history/database.ts';
import { writeProgress } from '../../components/features/history/progress-file.ts';
import { Store } from '../../components/platform/storage/store.ts';
import { storageRoot } from '../../components/platform/storage/student.ts';
import { aimAt } from './aim.js';
import { written } from './archive.js';
import { installClock } from './clock.js';
import { lastSeen } from './last-seen.js';

export const isFirefox = navigator.userAgent.includes('Firefox');
const EVENTS = ['game-start', 'game-move', 'game-end', 'game-exit', 'game-error', 'game-answer'];
const workCopies = createStore('recess-games-work', 'copies');
const pastGames = ['games', 'tallies'].map((table) => createStore('recess-games', table));
let stage;
const mounted = () => [...(stage?.querySelectorAll(':scope > * > *') ?? [])];

const { setTimeout: setRealTimeout } = window;
installClock();

/** Lets time pass: the pause before a computer's move or an ending is skipped. */
async function moment() {
  await window.testClock.skip();
  await new Promise((resolve) => setRealTimeout(resolve, 5));
}

/** Takes what was mounted out of the page, as leaving the page would. Storage stays. */
export function unmount() {
  stage?.remove();
  stage = undefined;
}

afterEach(async () => {
  const elements = mounted();
  unmount();
  // An element's last render must not fall in the next test.
  await Promise.all(elements.map(settled));
  // The first waits for a restore that is under way, which may save again.
  await keys(workCopies);
  await clear(workCopies);
  await clearStorage();
  history.replaceState(null, '', location.pathname + location.search);
});

/** Leaves no game and no progress in the browser. */
export async function clearStorage() {
  await written();
  // Reading makes the database, if no game has.
  await readGames('');
  await Promise.all(pastGames.map((table) => clear(table)));
  localStorage.clear();
}

/** The text that Save to a file writes. */
export async function progressFile() {
  const store = Object.assign(new Store('any'), { enabled: true });
  return writeProgress(await progressOf(store, new Archive(store), storageRoot()))[0];
}

/** Adds markup to the page and returns its first element, whose `heard` lists its game events. */
export async function mount(markup) {
  stage ??= document.body.appendChild(document.createElement('main'));
  const holder = document.createElement('div');
  holder.innerHTML = markup;
  const element = holder.firstElementChild;
  element.heard = [];
  for (const type of EVENTS) {
    element.addEventListener(type, ({ detail }) => element.heard.push({ type, ...detail }));
  }
  stage.append(holder);
  await settled(element);
  return element;
}

/** Leaves the page and comes back to it, with this markup on it. */
export function reload(markup) {
  unmount();
  return mount(markup);
}

/** Types into a field of a dialog, or chooses in it, by its label. */
export function fill(element, label, value) {
  const field = findAll(element, '.field').find((node) =>
    node.textContent.trim().startsWith(label),
  );
  const control = field.querySelector('input, select');
  control.value = value;
  control.dispatchEvent(new Event(control.localName === 'input' ? 'input' : 'change'));
  return settled(element);
}

export const heard = (element, type) => element.heard.filter((event) => event.type === type);
export const find = (element, selector) => element.shadowRoot.querySelector(selector);
export const findAll = (element, selector) => [...element.shadowRoot.querySelectorAll(selector)];
export const textOf = (element, selector) =>
  find(element, selector)?.textContent.replace(/\s+/g, ' ').trim();

export async function settled(element) {
  while ((await element.updateComplete) === false);
}

/** Waits for something to become true, and returns it. */
export async function until(condition, what = condition) {
  for (const deadline = Date.now() + 30_000; ;) {
    const value = condition();
    if (value) return value;
    if (Date.now() > deadline) {
      const seen = lastSeen(`${condition}`, ...mounted());
      throw new Error(`Gave up waiting for ${what}\nThe last value was ${value}\n${seen}`);
    }
    await moment();
  }
}

export function centreOf(node) {
  const { x, y, width, height } = node.getBoundingClientRect();
  return [Math.round(x + width / 2), Math.round(y + height / 2)];
}

export async function click(node) {
  node.scrollIntoView({ block: 'nearest' });
  await sendMouse({ type: 'click', position: centreOf(node) });
}

export async function press(...names) {
  for (const key of names) await sendKeys({ press: key });
}

/** The button that a person could press, by its label. */
export function buttonOf(element, label) {
  return findAll(element, 'button').find(
    (button) =>
      [
        button.title,
        button.ariaLabel ?? (button.querySelector('b') ?? button).textContent.trim(),
      ].includes(label) &&
      button.checkVisibility() &&
      !button.closest('[inert]'),
  );
}

/** Clicks buttons by their labels, one after another. */
export async function choose(element, ...labels) {
  for (const label of labels) {
    const button = await until(() => buttonOf(element, label), `the button "${label}"`);
    for (const animation of button.closest('.dialog')?.getAnimations() ?? []) animation.finish();
    button.scrollIntoView({ block: 'nearest' });
    await sendMouse({ type: 'click', position: aimAt(button.getBoundingClientRect()) });
    await written();
    await settled(element);
  }
}

export async function expectAccessible(element) {
  await import('axe-core/axe.min.js');
  const { violations } = await window.axe.run(element);
  const found = violations.map(
    ({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`,
  );
  expect(found).to.eql([]);
}

/** Plays the person's part to the end through `play`, and waits for the ending. */
export async function playOut(element, bot) {
  while (!element.outcome) {
    // A computer's turn takes time.
    if (!element.play(bot(element.view)).ok) await moment();
  }
  await until(() => find(element, '.ending'), 'the ending');
}

export const errorsOf = (element) => heard(element, 'game-error').map(({ message }) => message);
export const labelsOf = (element, selector) =>
  findAll(element, selector).map((node) => (node.querySelector('b') ?? node).textContent.trim());
