/** The published page lists the files of its release, so that it never runs one of another. */
import { downloadAddress, pageAddress } from './addresses.js';

type Source = Partial<Pick<HTMLScriptElement, 'src' | 'integrity' | 'type'>>;

const listOfFiles = (): string | undefined => document.querySelector('#files')?.textContent;

/** The attributes of the script tag for a file in dist/. */
export function sourceOf(file: string, isRetry: boolean): Source {
  const {
    src = downloadAddress(file),
    integrity,
    type,
  }: Source = JSON.parse(listOfFiles() ?? '{}')[file] ?? {};
  // A page on disk or in a sandboxed frame may not read its own files, and so can check none.
  if (!integrity || origin === 'null') return { src, ...(type && { type }) };
  // A cache may have kept the very file that was refused.
  return { src: isRetry ? `${src}&retry=${Date.now()}` : src, integrity };
}

/** Whether a reload would bring another release. */
export async function isOutdated(): Promise<boolean> {
  const list = listOfFiles();
  if (!list) return false;
  const latest = await fetch(pageAddress(), { cache: 'no-cache' })
    .then((response) => (response.ok ? response.text() : list))
    .catch(() => list);
  return !latest.includes(list);
}
