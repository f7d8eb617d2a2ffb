/** What two paired sides say to each other. The rules check what these shapes cannot. */
import * as v from 'valibot';
import { count } from './network/packet.js';

/** Raised by any change to these messages or a game's, to its options, or to what either side does with them. */
export const PROTOCOL = 4;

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

const partyMessage = v.variant('type', [
  /** Each side's first words at every meeting: how far it has got in the round. */
  v.object({ type: v.literal('resume'), progress: count }),
  startMessage,
  v.object({ type: v.picklist(['offer', 'withdraw', 'decline']) }),
]);

/** One of the game's own messages is passed on to its session. */
type Message = v.InferOutput<typeof partyMessage> | { type: 'game'; content: unknown };
export type Start = v.InferOutput<typeof startMessage>;

/** A message goes with its round, the number of games begun, so a late one harms no rematch. */
export function readMessage(
  data: unknown,
  gameMessage: v.GenericSchema,
): [round: number, message: Message] | undefined {
  const ofGame = v.pipe(
    gameMessage,
    v.transform((content) => ({ type: 'game' as const, content })),
  );
  const { success, output } = v.safeParse(
    v.strictTuple([count, v.union([partyMessage, ofGame])]),
    data,
  );
  return success ? output : undefined;
}
