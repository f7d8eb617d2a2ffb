/** The folder of the built scripts, which differs between index.html and offline.html. */
export function downloadAddress(file: string): string {
  const folder = document.querySelector<HTMLMetaElement>('meta[name=downloads]')?.content ?? '';
  return new URL(folder + file, location.href).href;
}

export function pageAddress(query: URLSearchParams): string {
  return new URL(`?${query}`, location.href).href;
}

export function isLocalAddress(): boolean {
  return ['', 'localhost', '127.0.0.1', '[::1]'].includes(location.hostname);
}
