/** Trystero's sockets to the Nostr relays, which all the rooms of a page share. */
import { getRelaySockets, pauseRelayReconnection, resumeRelayReconnection } from 'trystero';

/** How relays word their refusal of an event that is dated too early or too late. */
const WRONG_DATE = /^\["OK",.*false,\s*"invalid:[^"]*(created_at|creation date|expired)/;

const patched = new WeakSet<WebSocket>();
const misdated = new WeakSet<WebSocket>();

export function isAnyRelayOpen(): boolean {
  return sockets().some(({ readyState }) => readyState === WebSocket.OPEN);
}

/** Whether a relay has refused the date on this device's last event. */
export function isClockRefused(): boolean {
  return sockets().some((socket) => misdated.has(socket));
}

/**
 * Opens the sockets that have closed. Trystero's own retries are kept paused: they grow to a
 * minute apart, and one that is due cannot be called off by closing its socket.
 */
export function reconnect(): void {
  resumeRelayReconnection();
  setTimeout(() => {
    pauseRelayReconnection();
    for (const socket of sockets()) if (!patched.has(socket)) patch(socket);
  });
}

export function disconnect(): void {
  for (const socket of sockets()) socket.close();
}

function sockets(): WebSocket[] {
  return Object.values(getRelaySockets());
}

function patch(socket: WebSocket): void {
  const send = socket.send.bind(socket);
  patched.add(socket);
  // Trystero asks for events since this device's "now", so a fast clock would hide the friend's.
  // A limit of 0 asks for new events too, and needs no clock.
  socket.send = (text) => send(`${text}`.replace(/"since":\d+/, '"limit":0'));
  socket.addEventListener('message', ({ data }) => {
    if (WRONG_DATE.test(data)) misdated.add(socket);
    else if (`${data}`.startsWith('["OK"')) misdated.delete(socket);
  });
  // It may have subscribed already. It does so again whenever a socket opens.
  if (socket.readyState === WebSocket.OPEN) socket.dispatchEvent(new Event('open'));
}
