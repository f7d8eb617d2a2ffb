import * as v from 'valibot';
import type { Transport } from './network/transport.js';
import { webRtc } from './network/webrtc.js';

/** What a page may put in `globalThis.recessOnline`. It is read at each invitation or joining. */
export interface OnlineSettings {
  /** The Nostr relays at which browsers find each other. With these, no public server is used. */
  relays?: string[];
  /** STUN and TURN servers, to go with `relays`. Without them there are none. */
  iceServers?: RTCIceServer[];
  /** Replaces WebRTC, and with it the other two settings. */
  transport?: Transport;
}

declare global {
  var recessOnline: OnlineSettings | undefined;
}

export type MissingFeature = 'insecure' | 'no-webrtc';

// Strict, since a misspelt name would quietly send players to the public servers.
const settings = v.strictObject({
  relays: v.optional(v.pipe(v.array(v.pipe(v.string(), v.url(), v.regex(/^wss?:/))), v.nonEmpty())),
  iceServers: v.optional(
    v.array(v.looseObject({ urls: v.union([v.string(), v.array(v.string())]) })),
  ),
  transport: v.optional(v.function()),
});

const RELAYS_MISSING =
  'recessOnline.iceServers turns off the public relays too, so players could not find each ' +
  'other. List your own in recessOnline.relays.';

/** The page's transport, or what keeps this browser from using it. Throws on bad settings. */
export function chosenTransport(): Transport | MissingFeature {
  const given = globalThis.recessOnline ?? {};
  const [issue] = v.safeParse(settings, given).issues ?? [];
  if (issue) throw new TypeError(`recessOnline.${v.getDotPath(issue) ?? ''}: ${issue.message}`);
  if (given.transport) return given.transport;
  if (given.iceServers && !given.relays) throw new TypeError(RELAYS_MISSING);
  if (!isSecureContext) return 'insecure';
  if (!globalThis.RTCPeerConnection) return 'no-webrtc';
  const { relays, iceServers = [] } = given;
  // Only the browser can judge ICE servers. This throws now what would be thrown unseen later.
  new RTCPeerConnection({ iceServers }).close();
  return webRtc(relays && { relays, iceServers });
}
