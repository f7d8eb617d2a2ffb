// Files as beginners write them, in javascript.txt and python.txt. After `=== name` comes the code,
// then each line that it prints after `-->`, and after `==>` how it fails, where `…` is any text.
// What a file prints, and an error that is not the lab's own, are as in Node 20 and CPython 3.14.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';

/** For a file that says nothing of a view. */
const BOTS = {
  javascript: 'function bot(view) { return { x: 0, y: 0 }; }',
  python: 'def bot(view): return {"x": 0, "y": 0}',
};
/** Two games, since the code runs again for the second. */
const EXERCISE = { game: 'sea-battle', solo: true, games: 2, moves: 1 };

/** `port` is that of the test's own server. */
export function beginnersFiles(language, port) {
  const text = readFileSync(join(import.meta.dirname, `${language}.txt`), 'utf8');
  const files = text.replaceAll('<BOM>', '\uFEFF').replaceAll('<PORT>', port).split(/^=== /m);
  return files.slice(1).map((file) => {
    const [name, ...lines] = file.slice(0, -1).split('\n');
    const after = (mark) => lines.filter((line) => line.startsWith(mark)).map((l) => l.slice(4));
    const code = lines.filter((line) => !/^(-->|==>)/.test(line)).join('\n');
    const whole = code.includes('view') ? code : `${code}\n${BOTS[language]}`;
    return { name, code: whole, printed: after('-->'), failure: after('==>')[0] };
  });
}

/** Measures each file in a lab, and gives those that did otherwise, with what they did. */
export async function differencesIn(lab, files) {
  await lab.evaluate((element, all) => Object.assign(element, all).updateComplete, EXERCISE);
  const differences = [];
  for (const { name, code, printed, failure } of files) {
    const { status, output } = await lab.evaluate(measure, code);
    const parts = (failure ?? 'Your bot’s mean is').split(/ ?… ?/);
    const pattern = parts.map((part) => part.replace(/[^\w\s]/g, '\\$&')).join('.*');
    const expected = failure ? printed : [...printed, ...printed];
    if (!status.match(`^${pattern}`) || output.join('\n') !== expected.join('\n')) {
      differences.push({ name, status, output });
    }
  }
  return differences;
}

/** Runs in the page: real presses would take most of the time. */
async function measure(lab, code) {
  const all = (selector) => [...lab.shadowRoot.querySelectorAll(selector)];
  const status = () => all('[part=status]')[0].textContent.replace(/\s+/g, ' ').trim();
  await Object.assign(lab, { code }).updateComplete;
  all('.controls button')[1].click();
  do await new Promise((resolve) => setTimeout(resolve, 5));
  while (/^(Measuring|Loading|Edit the code)/.test(status()));
  return { status: status(), output: all('.printed samp').map((line) => line.textContent) };
}
