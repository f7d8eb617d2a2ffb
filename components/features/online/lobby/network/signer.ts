/** How a seat is told from a stranger in a room where everyone hears everything. */
import { hmac } from '@noble/hashes/hmac.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, hexToBytes, utf8ToBytes } from '@noble/hashes/utils.js';
import { getPublicKey, getSharedSecret, utils } from '@noble/secp256k1';
import type { Post } from './packet.js';

/** Whoever has this has the seat. It never leaves the browser. */
export function newSecret(): string {
  return bytesToHex(utils.randomSecretKey());
}

export function publicKeyOf(secret: string): string {
  return bytesToHex(getPublicKey(hexToBytes(secret)));
}

/** Signs and checks posts by HMAC, under the key that two seats agree on by ECDH. */
export class Signer {
  /** The other seat's public key. */
  readonly partner: string;
  readonly #sharedKey: Uint8Array;

  /** `undefined` if `partner` is no key. */
  static between(secret: string, partner: string): Signer | undefined {
    try {
      return new Signer(partner, getSharedSecret(hexToBytes(secret), hexToBytes(partner)));
    } catch {
      return undefined;
    }
  }

  private constructor(partner: string, sharedKey: Uint8Array) {
    this.partner = partner;
    this.#sharedKey = sharedKey;
  }

  sign(post: Omit<Post, 'seal'>): Post {
    return { ...post, seal: this.#mac(JSON.stringify({ ...post, seal: '' })) };
  }

  /** `text` is the post as it came. */
  verifies({ from, seal }: Post, text: string): boolean {
    return from === this.partner && seal === this.#mac(text.replace(seal, ''));
  }

  #mac(text: string): string {
    return bytesToHex(hmac(sha256, this.#sharedKey, utf8ToBytes(text)).slice(0, 16));
  }
}
