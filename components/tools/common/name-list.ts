const MOST_NAMES = 3;

/** Names the rest of a group, as "A, B, C +4". It stops early, since that may be a whole class. */
export function namesOfOthers<Member>(
  group: ReadonlySet<Member> | undefined,
  except: Member,
  nameOf: (member: Member) => string,
): string {
  if (!group) return '';
  const names: string[] = [];
  for (const member of group) {
    if (member !== except) names.push(nameOf(member));
    if (names.length === MOST_NAMES) break;
  }
  const unnamed = group.size - Number(group.has(except)) - names.length;
  return names.join(', ') + (unnamed > 0 ? ` +${unnamed}` : '');
}
