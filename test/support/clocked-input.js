// Presses that carry their own times, so that a double press is one even on a busy machine.

export async function centreOf(handle) {
  const { x, y, width, height } = await handle.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Each press comes `gapMs` after the last, by the time on its events. */
export async function clockedInput(page, gapMs) {
  // A skipped pause would lengthen the gaps.
  await page.evaluate(() => window.testClock && (window.testClock.longest = 0));
  const session = await page.createCDPSession();
  let time = Date.now();
  const send = (method, events) => {
    time += gapMs;
    return Promise.all(
      events.map((event) => session.send(`Input.${method}`, { ...event, timestamp: time / 1000 })),
    );
  };
  return {
    click: (point, clickCount = 1) =>
      send(
        'dispatchMouseEvent',
        ['mousePressed', 'mouseReleased'].map((type) => ({
          type,
          ...point,
          button: 'left',
          clickCount,
        })),
      ),
    tap: (point) =>
      send('dispatchTouchEvent', [
        { type: 'touchStart', touchPoints: [point] },
        { type: 'touchEnd', touchPoints: [] },
      ]),
    key: (code, key, windowsVirtualKeyCode) =>
      send('dispatchKeyEvent', [
        { type: 'keyDown', code, key, windowsVirtualKeyCode, text: key === 'Enter' ? '\r' : key },
        { type: 'keyUp', code, key, windowsVirtualKeyCode },
      ]),
    rest: (ms) => (time += ms),
  };
}
