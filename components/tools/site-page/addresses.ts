/** The folder of the built scripts, which differs between index.html and offline.html. */
function downloadFolder(): string {
  return document.querySelector<HTMLMetaElement>('meta[name=downloads]')?.content ?? '';
}

export function downloadAddress(file: string): string {
  return new URL(downloadFolder() + file, location.href).href;
}

/** This page, with no parameters but those given. */
export function pageAddress(query = new URLSearchParams()): string {
  return Object.assign(new URL(location.href), { search: `${query}`, hash: '' }).href;
}

/** Whether readers elsewhere could not reach this page: on disk, at a bare name or number, or on a home network. */
export function isLocalAddress(): boolean {
  return /^[^.]*$|\.(\d+|localhost|local|lan|home\.arpa|internal|test)$/.test(location.hostname);
}

/** The address of a file opens for nobody else, and often holds its owner's name. */
export function isOnDisk(): boolean {
  return !location.protocol.startsWith('http');
}

/** Whether this is offline.html, which may have no script beside it. */
export function isSingleFile(): boolean {
  return downloadFolder() === './';
}

/** `#embed`, or `#edit=` with the work. */
export function isBuilderAddress(): boolean {
  return location.hash === '#embed' || new URLSearchParams(location.hash.slice(1)).has('edit');
}

/** The page where a player builds a stage: its element, its game, and the fragment of its address. */
export const STAGE_MAKER = { tag: 'stage-maker', game: 'tank-arena', fragment: '#build' } as const;
