import * as v from 'valibot';
import type { Transport } from './network/transport.js';
import { webRtc } from './network/webrtc.js';

/** What a page may put in `globalThis.recessOnline`. It is read at each invitation or joining. */
export interface OnlineSettings {
  /** The Nostr relays at which browsers find each other, in place of the public ones. */
  relays?: string[];
  /** STUN and TURN servers, in place of the public STUN ones. An empty list is none. */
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

/** The page's transport, or what keeps this browser from using it. Throws on bad settings. */
export function chosenTransport(): Transport | MissingFeature {
  const given = globalThis.recessOnline ?? {};
  const [issue] = v.safeParse(settings, given).issues ?? [];
  if (issue) throw new TypeError(`recessOnline.${v.getDotPath(issue) ?? ''}: ${issue.message}`);
  if (given.transport) return given.transport;
  if (!isSecureContext) return 'insecure';
  if (!globalThis.RTCPeerConnection) return 'no-webrtc';
  // Only the browser can judge ICE servers. This throws now what would be thrown unseen later.
  new RTCPeerConnection({ iceServers: given.iceServers ?? [] }).close();
  return webRtc(given.relays, given.iceServers);
}
