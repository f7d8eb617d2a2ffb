import { BlobReader, ZipReader } from '@zip.js/zip.js/lib/zip-core-custom.js';

/** A file that is known by its listing, and has not been read or unpacked yet. */
export interface Listed {
  readonly path: string;
  readonly size: number;
  readonly modified: number;
  open(): Promise<Blob>;
}

/** A file that turns out larger than it is listed fails to open. */
export async function* filesInZip(zip: Blob): AsyncGenerator<Listed> {
  // No name becomes a path on a disk, so none is unsafe.
  const options = { useWebWorkers: false, filenameValidation: 'tolerant' } as const;
  for await (const entry of new ZipReader(new BlobReader(zip), options).getEntriesGenerator()) {
    if (entry.directory) continue;
    yield {
      path: entry.filename.replaceAll('\\', '/'),
      size: entry.uncompressedSize,
      modified: entry.lastModDate.getTime(),
      open: async () => new Blob([await entry.arrayBuffer()]),
    };
  }
}
