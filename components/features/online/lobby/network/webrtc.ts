/** The default transport: WebRTC data channels, between browsers that meet at Nostr relays. */
import { joinRoom, type MessageAction, type Room } from 'trystero';
import { LONGEST_PACKET } from './packet.js';
import { disconnect, isAnyRelayOpen, isClockRefused, reconnect } from './relays.js';
import { roomNameOf } from './room-name.js';
import type { Obstacle, Transport } from './transport.js';

const NO_RELAY_AFTER_SECONDS = 5;
/** How often a closed relay is tried: while another is open, and while none is. */
const RECONNECT_SECONDS = 30;
const URGENT_RECONNECT_SECONDS = 2;
const MOST_BYTES_A_CHARACTER = 3;
/** The names of the rooms that this page is in. */
const entered = new Set<string>();

interface Servers {
  relays: string[];
  /** An empty list is none. */
  iceServers: RTCIceServer[];
}

/** Through the page's own servers alone, or else through trystero's public ones. */
export function webRtc(own?: Servers): Transport {
  const join = byRoomName(own);
  return (code, listener) => {
    let channel: ReturnType<Transport> | undefined;
    let isClosed = false;
    void roomNameOf(code).then((name) => {
      if (!isClosed) channel = join(name, listener);
    });
    return {
      // What is sent before then is lost, as it is until the friend is found.
      send: (text) => channel?.send(text),
      close(): void {
        isClosed = true;
        channel?.close();
      },
    };
  };
}

function byRoomName(own?: Servers): Transport {
  const config = {
    appId: 'recess-games',
    maxReceiveBytes: LONGEST_PACKET * MOST_BYTES_A_CHARACTER,
    relayConfig: { urls: own?.relays, manualReconnection: true },
    rtcConfig: own && { iceServers: own.iceServers },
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
    enter();
    reconnect();
    entered.add(name);

    let seconds = 0;
    let lastOpenAt = 0;
    let reported: Obstacle | undefined;
    const watch = setInterval(() => {
      // Trystero leaves on `beforeunload`, which a download or a mail link fires too.
      // Entering again finds the same room if it has not.
      enter();
      seconds++;
      if (isAnyRelayOpen()) lastOpenAt = seconds;
      if (seconds % (lastOpenAt === seconds ? RECONNECT_SECONDS : URGENT_RECONNECT_SECONDS) === 0)
        reconnect();
      const isCutOff = seconds - lastOpenAt >= NO_RELAY_AFTER_SECONDS;
      const obstacle = isCutOff ? 'no-relay' : isClockRefused() ? 'wrong-clock' : undefined;
      if (obstacle !== reported) report((reported = obstacle));
    }, 1000);

    return {
      send: (text) => void packets.send(text).catch(() => undefined),
      close(): void {
        clearInterval(watch);
        entered.delete(name);
        // Left to itself, trystero stays connected to its relays for as long as the page lives.
        void room.leave().then(() => entered.size > 0 || disconnect());
      },
    };
  };
}
