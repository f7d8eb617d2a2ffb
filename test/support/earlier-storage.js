/** The items in which release 1.1 kept so many results of one set of rules, a minute apart. */
export function earlierResults(tag, rules, count) {
  const item = (index) => {
    const id = index.toString(36).padStart(7, '0');
    const data = {
      score: 20 + (index % 70),
      time: 1.7e12 + index * 60_000,
      assisted: false,
      id,
      seed: id,
      won: index % 3 > 0,
      repeat: false,
    };
    const list = data.won ? 'results' : 'unranked';
    return [`recess-games:${tag}:${list}:${rules}:${id}`, JSON.stringify({ version: 1, data })];
  };
  return Object.fromEntries(Array.from({ length: count }, (_, index) => item(index)));
}
