/**
 * Runs in a page before its scripts, and makes `held()` count the timers, frames, outside
 * listeners, observers and audio contexts that are in use.
 */
export function trackResources() {
  const live = {
    timers: new Set(),
    frames: new Set(),
    listeners: new Set(),
    observers: new Set(),
    audio: new Set(),
  };
  // The test driver has timers of its own, so only calls from a built script count.
  const fromGame = () => new Error().stack.includes('/dist/');
  for (const [start, stop, set, repeats] of [
    ['setTimeout', 'clearTimeout', live.timers],
    ['setInterval', 'clearInterval', live.timers, true],
    ['requestAnimationFrame', 'cancelAnimationFrame', live.frames],
  ]) {
    const [begin, end] = [window[start], window[stop]];
    window[start] = (callback, ...rest) => {
      const id = begin((...values) => (repeats || set.delete(id), callback(...values)), ...rest);
      if (fromGame()) set.add(id);
      return id;
    };
    window[stop] = (id) => (set.delete(id), end(id));
  }
  for (const target of [window, document]) {
    const { addEventListener, removeEventListener } = target;
    target.addEventListener = (type, listener, options) => {
      if (fromGame() && !options?.once) live.listeners.add(listener);
      addEventListener.call(target, type, listener, options);
    };
    target.removeEventListener = (type, listener, options) => {
      live.listeners.delete(listener);
      removeEventListener.call(target, type, listener, options);
    };
  }
  for (const { prototype } of [IntersectionObserver, ResizeObserver]) {
    const { observe, disconnect } = prototype;
    prototype.observe = function (...values) {
      if (fromGame()) live.observers.add(this);
      observe.apply(this, values);
    };
    prototype.disconnect = function () {
      live.observers.delete(this);
      disconnect.call(this);
    };
  }
  window.AudioContext = class extends AudioContext {
    constructor() {
      super();
      live.audio.add(this);
    }
    close() {
      live.audio.delete(this);
      return super.close();
    }
  };
  window.held = () =>
    Object.fromEntries(Object.entries(live).map(([kind, set]) => [kind, set.size]));
}
