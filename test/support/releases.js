// Which files in test/fixtures hold what. It runs in Node and in a browser.

/** As their fixtures' names have them, oldest first. */
export const RELEASES = ['1', '1.1', '2.0'];

/** Those whose fixtures are by .config/generators/release-fixtures.js, and so of one shape. */
export const GENERATED = RELEASES.slice(2);

export const RECORD_FILES = ['records.json', ...GENERATED.map((name) => `records-${name}.json`)];
