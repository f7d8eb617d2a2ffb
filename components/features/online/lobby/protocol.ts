/** What two paired sides say to each other. The rules check what these shapes cannot. */
import * as v from 'valibot';
import { MOST_SHIPS } from '../../../../games/sea-battle/notation.js';
import { count, hex } from './network/packet.js';

/** Raised by any change to these messages, or to what either side does with them. */
export const PROTOCOL = 2;

const small = v.pipe(count, v.maxValue(99));
const cell = v.object({ x: small, y: small });
const ship = v.object({ x: small, y: small, length: small, vertical: v.boolean() });
const answer = v.variant('result', [
  v.object({ result: v.picklist(['miss', 'hit']) }),
  v.object({ result: v.literal('sunk'), ship }),
]);
const option = v.union([
  v.null(),
  v.boolean(),
  v.number(),
  v.string(),
  v.array(v.union([v.number(), v.string()])),
]);

export const startMessage = v.object({
  type: v.literal('start'),
  options: v.record(v.string(), option),
  seed: v.string(),
});

export const anyMessage = v.variant('type', [
  /** Each side's first words at every meeting: how far it has got in the round. */
  v.object({ type: v.literal('resume'), progress: count }),
  startMessage,
  v.object({ type: v.picklist(['offer', 'withdraw', 'decline']) }),

  v.object({ type: v.literal('commit'), commitment: hex(64) }),
  v.object({ type: v.literal('shot'), cell }),
  v.object({ type: v.literal('answer'), answer }),
  v.object({
    type: v.literal('reveal'),
    fleet: v.pipe(v.array(ship), v.maxLength(MOST_SHIPS)),
    salt: hex(64),
  }),

  v.object({ type: v.literal('input'), move: v.pipe(v.string(), v.length(1)), lead: small }),
  v.object({ type: v.literal('hash'), tick: count, hash: count }),
]);

/** A message goes with its round, the number of games begun, so a late one harms no rematch. */
const inRound = v.strictTuple([count, anyMessage]);

export type Message = v.InferOutput<typeof anyMessage>;
export type Start = v.InferOutput<typeof startMessage>;

export function readMessage(data: unknown): [round: number, message: Message] | undefined {
  const { success, output } = v.safeParse(inRound, data);
  return success ? output : undefined;
}
