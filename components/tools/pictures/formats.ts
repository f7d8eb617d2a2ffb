import type { Picture } from './picture.js';

/** At three, a board of glossy balls is over the 2 MB that a blog takes by default. */
const LEAST_SCALE = 2;
/** In pixels, so that even a small diagram fills a slide. */
const LEAST_LONGER_SIDE = 1000;

/** In base64, which no Markdown engine or editor rewrites. */
export function dataUriOf({ svg }: Picture): string {
  return `data:image/svg+xml;base64,${btoa(svg)}`;
}

export async function pngOf(picture: Picture): Promise<Blob> {
  const { width, height } = picture;
  // A whole scale keeps thin lines on whole pixels.
  const scale = Math.max(LEAST_SCALE, Math.ceil(LEAST_LONGER_SIDE / Math.max(width, height)));
  const image = Object.assign(new Image(), { src: dataUriOf(picture) });
  await image.decode();
  const canvas = new OffscreenCanvas(width * scale, height * scale);
  canvas.getContext('2d')?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob();
}
