import type { ReactiveControllerHost } from 'lit';

/** Listens to something outside an element for as long as the element is in the page. */
export function listen<Kind extends Event>(
  host: ReactiveControllerHost,
  target: EventTarget,
  type: string,
  listener: (event: Kind) => void,
  options?: AddEventListenerOptions,
): void {
  host.addController({
    hostConnected: () => target.addEventListener(type, listener as EventListener, options),
    hostDisconnected: () => target.removeEventListener(type, listener as EventListener, options),
  });
}
