// A SPLICE textbook that is as awkward as Runestone, of another origin than the page in its frame:
// - It names no student, and misses the first request for the state.
// - It never answers a report, and keeps the state as JSON.
// - For a student who is signed out, or with no network, it says nothing at all.
// - Its grader's view gives the frame a student's state.
import { computers, frameOf, pageWith, startServer } from './server.js';
import { hostAnswers } from './student.js';

/** Runs in the textbook's page. `manners` are those of kinder hosts. */
function startTextbook({ student, manners: { userId, reportAnswer, isSilent } }) {
  const textbook = (window.textbook = { student, isSilent, reports: [], requests: 0 });
  const call = (body) =>
    fetch(`/api/answer?student=${textbook.student}`, { method: 'POST', body }).then((response) =>
      response.json(),
    );
  const replies = [];
  addEventListener('message', async ({ source, data }) => {
    if (source !== frames[0]) return;
    if (!data.ping) return replies.push(reply(source, data));
    await Promise.all(replies);
    source.postMessage(data, '*');
  });

  async function reply(source, { subject, message_id, score, state }) {
    const answer = (content) =>
      source.postMessage({ subject: `${subject}.response`, message_id, ...content }, '*');
    const isReport = subject === 'SPLICE.reportScoreAndState';
    if (isReport) textbook.reports.push({ score, state });
    else if (subject !== 'SPLICE.getState' || ++textbook.requests === 1) return;
    if (textbook.isSilent || !textbook.student) return;
    if (isReport && reportAnswer) return answer(reportAnswer);
    const body = isReport ? JSON.stringify({ score, state: JSON.stringify(state) }) : '';
    const stored = await call(body).catch(() => undefined);
    if (stored && !isReport) answer({ state: stored.state, ...(userId && { user_id: student }) });
  }
}

/** Runs in the assignment's frame. The textbook returns a ping after the answers that it owes. */
function awaitAnswers() {
  window.testClock.answered = () =>
    new Promise((answered) => {
      const ping = Math.random();
      addEventListener('message', ({ data }) => data?.ping === ping && answered());
      parent.postMessage({ ping }, '*');
    });
}

/** `open` is from `useBrowser`, and `address` is the iframe's. */
export async function runestone(open, address, { viewport, ...manners } = {}) {
  const computer = computers(open, { viewport, script: awaitAnswers });
  const answers = new Map();
  let reader;

  const book = {
    connection: 'up',

    /** Puts there what an earlier release left. */
    leave: (student, state) =>
      answers.set(student, { score: state.grade, state: JSON.stringify(state) }),

    /** What the server has. */
    report(student) {
      const { score, state } = answers.get(student) ?? {};
      return { score, state: state && JSON.parse(state) };
    },

    /** With no `student`, nobody is signed in. The grader's view is a student's, on another computer. */
    async launch(student, { on = 'school', isNewTab, ...more } = {}) {
      const tab = await computer(on, isNewTab);
      reader = { student, manners: { ...manners, ...more } };
      await tab.goto(`${origin.replace('127.0.0.1', 'localhost')}/book`);
      const frame = await (await tab.$('iframe')).contentFrame();
      if (student && !reader.manners.isSilent && book.connection === 'up') await hostAnswers(frame);
      return {
        page: tab,
        frame,
        /** What the frame has sent: its reports, and how many requests for the state. */
        heard: () => tab.evaluate(() => window.textbook),
        change: (changes) => tab.evaluate((to) => Object.assign(window.textbook, to), changes),
        close: () => tab.goto('about:blank'),
      };
    },
  };

  const origin = await startServer(book, ({ pathname, searchParams }, body) => {
    const student = searchParams.get('student');
    if (body) answers.set(student, JSON.parse(body));
    if (pathname === '/api/answer') return answers.get(student) ?? {};
    return pageWith(
      `<script>(${startTextbook})(${JSON.stringify(reader)})</script>${frameOf(address)}`,
    );
  });
  return book;
}
