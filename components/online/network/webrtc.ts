/** The default transport: WebRTC data channels, between browsers that meet at Nostr relays. */
import {
  getRelaySockets,
  joinRoom,
  pauseRelayReconnection,
  resumeRelayReconnection,
} from 'trystero';
import type { MessageAction, Room } from 'trystero';
import { LONGEST_PACKET } from './packet.js';
import type { Transport } from './transport.js';

const PATIENCE_SECONDS = 5;
const MOST_BYTES_A_CHARACTER = 3;
/** The rooms that this page is in. They share the relays' sockets. */
const entered = new Set<string>();

/** Without `relays` or `iceServers`, trystero's public ones are used. */
export function webRtc(relays?: string[], iceServers?: RTCIceServer[]): Transport {
  const config = {
    appId: 'recess-games',
    maxReceiveBytes: LONGEST_PACKET * MOST_BYTES_A_CHARACTER,
    relayConfig: { urls: relays, manualReconnection: true },
    rtcConfig: iceServers && { iceServers },
  };

  return (name, { receive, report }) => {
    // A page cannot meet itself, and a second entry would take the room from the first.
    if (entered.has(name)) return { send: () => undefined, close: () => undefined };

    let room: Room;
    let packets: MessageAction<string>;
    const enter = (): void => {
      room = joinRoom(config, name, { onJoinError: () => report('no-route') });
      packets = room.makeAction<string>('packet');
      packets.onMessage = (text, { peerId }) => receive(text, peerId);
    };
    resumeRelayReconnection();
    enter();
    entered.add(name);

    let secondsCutOff = 0;
    const watch = setInterval(() => {
      // Trystero leaves on `beforeunload`, which a download or a mail link fires too.
      // Entering again finds the same room if it has not.
      enter();
      if (relaySockets().some(({ readyState }) => readyState === WebSocket.OPEN)) {
        if (secondsCutOff >= PATIENCE_SECONDS) report();
        secondsCutOff = 0;
      } else if (++secondsCutOff === PATIENCE_SECONDS) report('no-relay');
    }, 1000);

    return {
      send: (text) => void packets.send(text).catch(() => undefined),
      close(): void {
        clearInterval(watch);
        entered.delete(name);
        void room.leave().then(hangUpIfIdle);
      },
    };
  };
}

function relaySockets(): WebSocket[] {
  return Object.values(getRelaySockets());
}

/** Left to itself, trystero stays connected to its relays for as long as the page lives. */
function hangUpIfIdle(): void {
  if (entered.size > 0) return;
  pauseRelayReconnection();
  for (const socket of relaySockets()) socket.close();
}
