/** Lists the files that are chosen or dropped, and those in a folder. */
import type { Listed } from '../unpack/zip.js';
import { refused, SYSTEM_FILE, withinLimit } from './zips.js';

type Handle = FileSystemFileHandle | FileSystemDirectoryHandle;
type Item = DataTransferItem & { getAsFileSystemHandle?(): Promise<Handle> };

export function listed(file: File, path = file.webkitRelativePath || file.name): Listed {
  return { path, size: file.size, modified: file.lastModified, open: async () => file };
}

/** It must be called during the event. */
export async function droppedFiles({ items }: DataTransfer): Promise<Listed[]> {
  const lists = [...items].map(async (item: Item) => {
    const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
    if (!entry?.isDirectory) return file ? [listed(file)] : [];
    // Only Chromium has handles, and on a page from disk it cannot read entries.
    const folder = (await item.getAsFileSystemHandle?.()) ?? entry;
    return withinLimit(filesUnder(folder, entry.name)).catch((error) => [
      refused(entry.name, error),
    ]);
  });
  return (await Promise.all(lists)).flat();
}

async function* filesUnder(node: Handle | FileSystemEntry, path: string): AsyncGenerator<Listed> {
  if (SYSTEM_FILE.test(`${path}/`)) return;
  if ('kind' in node && node.kind === 'file') return yield listed(await node.getFile(), path);
  if ('isFile' in node && node.isFile) {
    const entry = node as FileSystemFileEntry;
    return yield listed(await new Promise((...settle) => entry.file(...settle)), path);
  }
  const children = 'kind' in node ? node.values() : childrenOf(node as FileSystemDirectoryEntry);
  for await (const child of children) yield* filesUnder(child, `${path}/${child.name}`);
}

async function* childrenOf(folder: FileSystemDirectoryEntry): AsyncGenerator<FileSystemEntry> {
  const reader = folder.createReader();
  const more = (): Promise<FileSystemEntry[]> =>
    new Promise((...settle) => reader.readEntries(...settle));
  for (let some; (some = await more()).length > 0;) yield* some;
}
