/** A diagram, or a position of a replay, as an SVG or a PNG that stands alone. */
export { dataUriOf, pngOf } from './formats.js';
export { hasPicture, pictureOf, type Picture } from './picture.js';
