import { h } from '../dom';

/** How long a question waits for a picture above it. */
const LOAD_TIMEOUT_MS = 1000;

/**
 * A picture whose size changes once, just before `onSized` is called. Until then it has the class `loading`, and takes
 * no room. One that is slow gets a frame of a fixed size to appear in.
 */
export function createPicture(src: string, description: string, onSized: () => void): HTMLElement {
  const image = h('img', { class: 'picture', src, alt: description });
  if (image.complete) return image;

  function show(isLate: boolean): void {
    clearTimeout(timeout);
    image.onload = null;
    image.onerror = null;
    image.classList.remove('loading');
    image.classList.toggle('late', isLate);
    if (image.isConnected) onSized();
  }

  const timeout = setTimeout(() => show(true), LOAD_TIMEOUT_MS);
  image.classList.add('loading');
  image.onload = () => show(false);
  image.onerror = () => show(false);
  return image;
}
