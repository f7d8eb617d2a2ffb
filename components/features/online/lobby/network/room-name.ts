/** Paid once for each connection, off the page's thread. A search pays it for each of 10¹² codes. */
const ITERATIONS = 600_000;
/** Two players share nothing but the code, not even a site or a clock, so the salt is fixed. */
const SALT = 'recess-games room';

/**
 * Trystero makes both a room's topic and the key of its offers from its name, by quick hashes. Were
 * that the code itself, a relay could find it by trying them all.
 */
export async function roomNameOf(code: string): Promise<string> {
  const { subtle } = crypto;
  const [secret, salt] = [code, SALT].map((text) => new TextEncoder().encode(text));
  const key = await subtle.importKey('raw', secret, 'PBKDF2', false, ['deriveBits']);
  const method = { name: 'PBKDF2', hash: 'SHA-256', salt, iterations: ITERATIONS };
  return btoa(String.fromCharCode(...new Uint8Array(await subtle.deriveBits(method, key, 256))));
}
