/** What the two sides of a battle say to each other. The rules check what these shapes cannot. */
import * as v from 'valibot';
import { MOST_SHIPS } from '../../../games/sea-battle/notation.js';
import { count, hex } from '../../features/online/lobby/index.js';

const small = v.pipe(count, v.maxValue(99));
const cell = v.object({ x: small, y: small });
const ship = v.object({ x: small, y: small, length: small, vertical: v.boolean() });
const answer = v.variant('result', [
  v.object({ result: v.picklist(['miss', 'hit']) }),
  v.object({ result: v.literal('sunk'), ship }),
]);

export const battleMessage = v.variant('type', [
  v.object({ type: v.literal('commit'), commitment: hex(64) }),
  v.object({ type: v.literal('shot'), cell }),
  v.object({ type: v.literal('answer'), answer }),
  v.object({
    type: v.literal('reveal'),
    fleet: v.pipe(v.array(ship), v.maxLength(MOST_SHIPS)),
    salt: hex(64),
  }),
]);

export type BattleMessage = v.InferOutput<typeof battleMessage>;
