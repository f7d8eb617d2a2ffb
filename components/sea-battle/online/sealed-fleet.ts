/** How a player is held to a fleet that the other cannot see. */
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, randomBytes, utf8ToBytes } from '@noble/hashes/utils.js';
import { write } from '../../../games/sea-battle/notation.js';
import type { Ship } from '../../../games/sea-battle/types.js';

export interface SealedFleet {
  fleet: Ship[];
  /** Keeps the other side from trying every fleet against the commitment. */
  salt: string;
}

export function seal(fleet: Ship[]): SealedFleet {
  return { fleet, salt: bytesToHex(randomBytes(32)) };
}

/** It names the player, so that nobody can echo the other's commitment and later their fleet. */
export function commitmentTo({ fleet, salt }: SealedFleet, player: number): string {
  return bytesToHex(sha256(utf8ToBytes(`${player}:${salt}:${write({ fleet })}`)));
}
