/** When two names, as people and systems write them, are the same. */

/** What a file or folder is called when nobody has named it after a student. */
const GENERIC =
  /^(my[ _-]?)?(bot|game|main|index|script|code|solution|(home)?work|submission|project|src|old|backup|late|attempt|hand-?in|([a-z]+-[a-z]+-)?record)([\0-@[-`]|v\d|old|new|final|copy)*$/i;

export function isGeneric(name: string): boolean {
  return GENERIC.test(name);
}

/** Without case, spaces and punctuation. */
export function folded(name: string): string {
  return wordsIn(name).join('');
}

/** Folded, from each of its words on: "Ann Lee" is also "Lee, Ann", and in Canvas "leeann". */
export function formsOf(name: string): string[] {
  const words = wordsIn(name);
  return words.map((_, at) => [...words.slice(at), ...words.slice(0, at)].join(''));
}

function wordsIn(name: string): string[] {
  return (
    name
      .normalize('NFKC')
      .toLowerCase()
      .match(/[\p{L}\p{M}\p{N}]+/gu) ?? []
  );
}
