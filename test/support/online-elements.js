// For component tests of online play: each element is a device, on a network in memory.
import '../../components/tools/online/index.ts';
import { readCode } from '../../components/features/online/lobby/invitation.ts';
import '../../components/sea-battle/index.ts';
import '../../components/tank-arena/index.ts';
import { buttonOf, find, heard, mount, settled, textOf, unmount, until } from './element.js';
import { Clock, Network } from './online-network.js';

export const SEA_BATTLE = '<sea-battle size="5" fleet="1"></sea-battle>';
export const FLEET = { fleet: [{ x: 0, y: 0, length: 1, vertical: false }] };

export let clock;
export let network;
beforeEach(() => {
  clock = new Clock();
  network = new Network(clock);
  globalThis.recessOnline = { transport: network.transport };
});
afterEach(async () => {
  unmount();
  await clock.run(0);
  clock.restore();
  localStorage.clear();
  sessionStorage.clear();
});

export async function pass(ms, ...elements) {
  await clock.run(ms);
  for (const element of elements) await settled(element);
}

/** Presses buttons without the mouse, which is quicker where the test is not about input. */
export async function activate(element, ...labels) {
  for (const label of labels) {
    (await until(() => buttonOf(element, label), `the button "${label}"`)).click();
    await settled(element);
  }
}

export const banner = (element) => textOf(element, '.online span');
export const errors = (element) => heard(element, 'game-error').map(({ code }) => code);

export async function invite(markup = SEA_BATTLE, ...mode) {
  const host = await mount(markup);
  await activate(host, buttonOf(host, 'Online') ? 'Online' : 'Menu', 'Invite a friend', ...mode);
  return [host, readCode(textOf(host, '.online-code'))];
}

/** Opens a page, as it were, at the address of an invitation. */
export function openLink(code, markup = SEA_BATTLE) {
  const id = `guest${document.querySelectorAll('[id^=guest]').length}`;
  history.replaceState(null, '', `#in=${id}&join=${code}`);
  return mount(markup.replace(/[ >]/, ` id="${id}"$&`));
}

export async function follow(code, markup) {
  const guest = await openLink(code, markup);
  await activate(guest, 'Join');
  await pass(500, guest);
  return guest;
}

export async function pair(markup, ...mode) {
  const [host, code] = await invite(markup, ...mode);
  return [host, await follow(code, markup), code];
}

export async function finish(host, guest) {
  for (const element of [host, guest]) element.play(FLEET);
  await pass(100);
  host.play({ x: 0, y: 0 });
  await pass(100, host, guest);
}

/** Opens the ending, unless it has come by itself. */
export async function showResult(element) {
  const next = await until(() => find(element, '.ending') ?? buttonOf(element, 'Result'));
  if (next.localName === 'button') await activate(element, 'Result');
}
