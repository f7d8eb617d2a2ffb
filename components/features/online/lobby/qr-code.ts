import { html, nothing } from 'lit';
import { encode } from 'uqr';

/** The code of a longer link is too fine for a camera at this size. */
const LONGEST_LINK = 500;
/** The blank modules round a code that scanners need. */
const QUIET_ZONE = 4;

/** Nothing for a link that another device could not read. */
export function renderQrCode(link: string, label: string): unknown {
  if (link.length > LONGEST_LINK) return nothing;
  const { data, size } = encode(link, { border: QUIET_ZONE });
  const modules = data.flatMap((row, y) =>
    row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : '')),
  );
  return html`<svg class="online-qr" viewBox="0 0 ${size} ${size}" role="img" aria-label=${label}>
    <path d=${modules.join('')} />
  </svg>`;
}
