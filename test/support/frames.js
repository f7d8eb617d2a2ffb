/** Runs in the page. Lets the test be the display, so that each key lands on the tick that it is meant for. */
export function takeOverFrames() {
  const waiting = new Map();
  let requests = 0;
  let time = 1;
  window.requestAnimationFrame = (callback) => (waiting.set(++requests, callback), requests);
  window.cancelAnimationFrame = (request) => waiting.delete(request);
  window.runTo = async (game, tick) => {
    while (game.view.tick < tick && !game.outcome) {
      // Up to four ticks a frame, to spare the drawing.
      time += (Math.min(4, tick - game.view.tick) * 1000) / 60 + 1e-6;
      const callbacks = [...waiting.values()];
      waiting.clear();
      for (const callback of callbacks) callback(time);
      if (callbacks.length === 0) await new Promise((resolve) => setTimeout(resolve));
    }
  };
}
