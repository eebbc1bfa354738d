import type { Output } from '../engine/contract';
import type { Step } from '../engine/story';

/** A picture that is drawn when it is first shown, so that loading a story draws none. */
export function lazyPicture(draw: () => Step): Step {
  let drawn: Step | undefined;
  return {
    do: 'show',
    get output(): Output {
      drawn ??= draw();
      if (drawn.do !== 'show') throw new TypeError('lazyPicture() needs a function that gives a picture.');
      return drawn.output;
    },
  };
}

/**
 * A drawing as a URL for `picture`, so that a built-in story needs no file and makes no request. Quote its attributes
 * with `'`. Only the characters that a data URL cannot hold are escaped, which keeps it short.
 */
export function svg(width: number, height: number, body: string): string {
  const size = `width='${width * 2}' height='${height * 2}' viewBox='0 0 ${width} ${height}'`;
  const drawing = `<svg xmlns='http://www.w3.org/2000/svg' ${size}>${body}</svg>`;
  return `data:image/svg+xml;charset=utf-8,${drawing.replace(/[%#\n]|[^\0-~]/gu, encodeURIComponent)}`;
}

/** Pieces that are drawn around their own origin, moved to a place, scaled and turned by some degrees. */
export const at = (x: number, y: number, body: string, scale = 1, turn = 0): string =>
  `<g transform='translate(${x} ${y})scale(${scale})rotate(${turn})'>${body}</g>`;
