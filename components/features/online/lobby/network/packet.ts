/** What goes over a transport, as JSON. */
import * as v from 'valibot';

export const LONGEST_PACKET = 10_000;
export const MOST_MESSAGES = 32;

export const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const name = v.pipe(v.string(), v.maxLength(40));

export function hex(digits: number): v.GenericSchema<string> {
  return v.pipe(v.string(), v.length(digits), v.regex(/^[\da-f]*$/));
}

const publicKey = hex(66);

/** `hello` and `refusal` keep their shape, by which two versions are told apart. */
const packet = v.variant('type', [
  v.object({
    type: v.literal('hello'),
    from: name,
    game: name,
    version: name,
    key: publicKey,
  }),
  v.object({
    type: v.literal('refusal'),
    to: name,
    cause: v.picklist(['full', 'other-game', 'other-version']),
  }),
  v.object({
    type: v.literal('post'),
    from: publicKey,
    to: name,
    /** The sender's visit, and the receiver's latest that the sender knows of. */
    visits: v.strictTuple([count, count]),
    /** How many messages the sender has received. */
    received: count,
    /** The number of the first of `messages`, counted from 0. */
    first: count,
    messages: v.pipe(v.array(v.unknown()), v.maxLength(MOST_MESSAGES)),
    /** Why this packet is the sender's last. */
    farewell: v.optional(v.picklist(['left', 'mismatch'])),
    /** The signature of all the rest. */
    seal: hex(32),
  }),
]);

export type Packet = v.InferOutput<typeof packet>;
export type Hello = Extract<Packet, { type: 'hello' }>;
export type Post = Extract<Packet, { type: 'post' }>;
export type Refusal = Extract<Packet, { type: 'refusal' }>['cause'];
export type Farewell = NonNullable<Post['farewell']>;

export function readPacket(text: unknown): Packet | undefined {
  if (typeof text !== 'string' || text.length > LONGEST_PACKET) return undefined;
  try {
    return v.parse(packet, JSON.parse(text));
  } catch {
    return undefined;
  }
}
