import fc from 'fast-check';

export { fc };

/** Checks a property on a fixed seed, so that a failure always comes back. */
export function holds(...arbitrariesAndPredicate) {
  fc.assert(fc.property(...arbitrariesAndPredicate), { seed: 20261225, numRuns: 40 });
}
