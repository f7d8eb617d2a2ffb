// A SCORM activity that is as awkward as one in Moodle, with its default settings. scorm-again
// checks each call; what Moodle does besides is written here:
// - After `passed`, `completed` or `failed` it opens for review, unless a new attempt is asked for.
// - The grade is the highest `score.raw` of any attempt, whatever the status.
// - A commit sends only what has changed, and takes that for sent before the request is made.
// - With no network a commit queues a beacon, and answers "true".
// - A login clears the origin's `localStorage`, and each upload has a path of its own.
// - The player's frame is 680 px high.
import { computers, frameOf, inTime, pageWith, startServer } from './server.js';

const STATUS = 'cmi.core.lesson_status';
const RAW = 'cmi.core.score.raw';
const DATA = 'cmi.suspend_data';

/** Runs in the player's page. */
function startPlayer({ track, student, mode, address, limit, startsUp }) {
  const WRITABLE = ['lesson_status', 'exit', 'score.raw', 'score.min', 'score.max']
    .map((name) => `cmi.core.${name}`)
    .concat('cmi.suspend_data');
  const lms = (window.lms = { errors: [], writes: 0 });
  const takenForSent = { ...track, 'cmi.core.exit': '' };
  let [checker, values, isClosing] = [];
  for (const type of ['beforeunload', 'pagehide']) addEventListener(type, () => (isClosing = true));

  function commit(more) {
    const changed = WRITABLE.filter((name) => values[name] !== takenForSent[name]);
    for (const name of changed) takenForSent[name] = values[name];
    const body = JSON.stringify({
      ...Object.fromEntries(changed.map((name) => [name, values[name]])),
      ...more,
    });
    try {
      if (isClosing) throw new Error('No request can be waited for.');
      const request = new XMLHttpRequest();
      request.open('POST', address, false);
      request.send(body);
      return `${request.status === 200}`;
    } catch {
      navigator.sendBeacon(address, body);
      return 'true';
    }
  }

  const checked = (call, ...given) => {
    const answer = checker[call](...given);
    const isValid = checker.LMSGetLastError() === '0' && given.every((v) => typeof v === 'string');
    if (!isValid) lms.errors.push(`${call}(${given})`.slice(0, 100));
    return answer;
  };

  window.API = {
    LMSInitialize() {
      if (values || !startsUp) return 'false';
      // After a reload of the frame alone, it gives back what it took for sent.
      values = { ...takenForSent };
      checker = new window.Scorm12API({ logLevel: 5 });
      const core = { student_id: student, student_name: `Lee, ${student}`, lesson_mode: mode };
      checker.loadFromJSON({ cmi: { core } });
      return checker.LMSInitialize('');
    },
    LMSGetValue(name) {
      if (!values) return '';
      const answer = checked('LMSGetValue', name);
      return `${values[name] ?? answer}`;
    },
    LMSSetValue(name, value) {
      lms.writes++;
      if (!values || (name === 'cmi.suspend_data' && value.length > limit)) return 'false';
      if (checked('LMSSetValue', name, value) !== 'true') return 'false';
      // So "100.0" is no change from "100".
      values[name] = name.includes('.score.') ? `${Number(value)}` : value;
      return 'true';
    },
    LMSCommit: () => (values ? commit() : 'false'),
    LMSFinish() {
      if (!values) return 'false';
      values['cmi.core.lesson_status'] ??= 'completed';
      const answer = commit({ finished: true, time: values['cmi.core.session_time'] });
      values = undefined;
      return answer;
    },
  };
}

/** `open` is from `useBrowser`, and `page` is the package's index.html. */
export async function moodle(open, page, { limit = 64_000, viewport } = {}) {
  const computer = computers(open, { viewport });
  const attempts = new Map();
  const attemptsOf = (student) => attempts.get(student) ?? attempts.set(student, [{}]).get(student);
  const signedIn = new Map();
  const uploads = [page];
  let player;

  const site = {
    connection: 'up',
    upload: (changed) => uploads.push(changed),

    /** Puts there what an earlier release left. */
    leave: (student, values) => Object.assign(attemptsOf(student).at(-1), values),

    /** What the server has: the gradebook's grade, and the report of the last attempt. */
    report(student) {
      const all = attemptsOf(student);
      const { [STATUS]: status, [DATA]: data = '', finished, time, ...rest } = all.at(-1);
      const scores = all.flatMap((track) => (track[RAW] ? Number(track[RAW]) : []));
      const range = ['min', 'max'].map((end) => rest[`cmi.core.score.${end}`]);
      const grade = scores.length > 0 ? Math.max(...scores) : undefined;
      return { grade, status, data, range, finished, time };
    },

    /** `as` is `preview`, or `new attempt` for the box that a student may tick. */
    async launch(student, { on = 'school', as, startsUp = true, isNewTab } = {}) {
      const tab = await computer(on, isNewTab);
      if (tab.url().endsWith('/player')) await tab.goto(`${origin}/course`);
      if (signedIn.has(on) && signedIn.get(on) !== student)
        await tab.evaluate(() => localStorage.clear());
      signedIn.set(on, student);
      const all = attemptsOf(student);
      const isOver = () => ['passed', 'completed', 'failed'].includes(all.at(-1)[STATUS]);
      if (as === 'new attempt' && isOver()) all.push({});
      delete all.at(-1).finished;
      const { [DATA]: data, ...track } = all.at(-1);
      player = {
        track: { ...track, [DATA]: track['cmi.core.exit'] === 'suspend' ? data : undefined },
        mode: as === 'preview' ? 'browse' : isOver() ? 'review' : 'normal',
        address: `/api/commit?student=${student}&attempt=${all.length - 1}`,
        ...{ student, limit, startsUp },
      };
      await tab.goto(`${origin}/player`);
      const frame = await (await tab.$('iframe')).contentFrame();
      return {
        page: tab,
        frame,
        mode: player.mode,
        /** The calls that scorm-again found wrong, and how many values were set. */
        calls: () => tab.evaluate(() => window.lms),
        async close() {
          await tab.goto(`${origin}/course`);
          if (site.connection === 'up' && startsUp)
            await inTime(
              () => all.at(-1),
              ({ finished }) => finished,
            );
          return site.report(student);
        },
      };
    },
  };

  const origin = await startServer(site, ({ pathname, searchParams }, body) => {
    const [, revision] = /\/content\/(\d+)\//.exec(pathname) ?? [];
    if (revision) return uploads[revision - 1];
    if (pathname === '/api/commit') {
      const track = attemptsOf(searchParams.get('student'))[searchParams.get('attempt')];
      return !!Object.assign(track, JSON.parse(body));
    }
    if (pathname !== '/player') return pageWith('');
    return pageWith(`<script src="/node_modules/scorm-again/dist/scorm12.min.js"></script>
      <script>(${startPlayer})(${JSON.stringify(player).replaceAll('<', '\\u003c')})</script>
      ${frameOf(`/pluginfile.php/7/mod_scorm/content/${uploads.length}/index.html`)}`);
  });
  return site;
}
