import { html, type TemplateResult } from 'lit';
import { directionOf } from '../../../games/tanks/units.js';
import { icon } from '../../ui/buttons.js';
import type { Command, Controls } from './controls.js';

const CHEVRONS = 'M10 5l2-2 2 2M19 10l2 2-2 2M10 19l2 2 2-2M5 10l-2 2 2 2';
/** The middle of the stick, where a thumb rests, as a share of its width. */
const DEAD_ZONE = 0.1;

/** A stick and a trigger for the first person. Each follows a finger of its own. */
export function touchPad(controls: Controls, fireLabel: string): TemplateResult {
  const control = (name: string, face: unknown, read: typeof steering): TemplateResult => {
    const follow = (event: PointerEvent): void => {
      const node = event.currentTarget as HTMLElement;
      if (event.type === 'pointerdown') node.setPointerCapture(event.pointerId);
      else if (event.type === 'pointermove' && !node.hasPointerCapture(event.pointerId)) return;
      const command = /down|move/.test(event.type) ? read(event, node) : undefined;
      node.dataset.held = command ?? '';
      controls.hold(name, 0, command);
    };
    return html`<div
      class=${name}
      @pointerdown=${follow}
      @pointermove=${follow}
      @pointerup=${follow}
      @pointercancel=${follow}
    >
      ${face}
    </div>`;
  };
  return html`<div
    class="pad"
    data-unguarded
    aria-hidden="true"
    @contextmenu=${(event: Event) => event.preventDefault()}
  >
    ${control('stick', icon(CHEVRONS), steering)}${control('trigger', fireLabel, () => 'fire')}
  </div>`;
}

function steering({ clientX, clientY }: PointerEvent, stick: Element): Command | undefined {
  const { x, y, width, height } = stick.getBoundingClientRect();
  const dx = (clientX - x) / width - 0.5;
  const dy = (clientY - y) / height - 0.5;
  return Math.hypot(dx, dy) > DEAD_ZONE ? directionOf(dx, dy) : undefined;
}
