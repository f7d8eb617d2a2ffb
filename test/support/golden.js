/** What a golden record must go on giving. A later release may add to a view, but not change it. */
export function endingOf(match, golden) {
  const view = match.view(0);
  const known = Object.keys(golden?.view ?? view).filter((field) => field !== 'rules');
  return {
    outcome: match.outcome,
    notes: match.notes,
    view: Object.fromEntries(known.map((field) => [field, view[field]])),
  };
}
