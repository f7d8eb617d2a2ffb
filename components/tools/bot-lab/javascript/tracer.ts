import type { Link } from '../protocol/index.js';

/** Knows the student's line. Compiled code calls the first three. */
export interface Tracer {
  /** At each turn of a loop. */
  turns(line: number): void;
  returns<Value>(line: number, value: Value): Value;
  throws<Value>(line: number, value: Value): Value;
  lastReturn(): number | undefined;
  lineOf(error: unknown): number | undefined;
}

/** Its text is sent to the worker, so it may use nothing outside itself. */
export function createTracer(link: Link, linesAbove: number): Tracer {
  /** By line, since the last sample. */
  const turnCounts: number[] = [];
  let returnLine: number | undefined;
  let thrown: { line: number; value: unknown } | undefined;
  // Enough to reach the student's line from deep in ours.
  Object.assign(Error, { stackTraceLimit: 50 });

  /** Of the loops that still turn, the outermost does so least often. It is the one that has not ended. */
  const sample = (): void => {
    link.busyAt(turnCounts.indexOf(Math.min(...turnCounts.filter(Boolean))));
    turnCounts.length = 0;
  };

  return {
    turns(line) {
      const count = (turnCounts[line] = (turnCounts[line] | 0) + 1);
      if ((count & 63) === 1 && link.isSampleDue()) sample();
    },
    returns(line, value) {
      returnLine = line;
      return value;
    },
    throws(line, value) {
      thrown = { line, value };
      return value;
    },
    lastReturn: () => returnLine,
    lineOf(error) {
      const places = `${Object(error).stack}`.matchAll(/blob:.*:(\d+):\d+\)?$/gm);
      const inStack = [...places].map(([, line]) => +line - linesAbove).find((line) => line > 0);
      return inStack ?? (Object.is(thrown?.value, error) ? thrown?.line : undefined);
    },
  };
}
