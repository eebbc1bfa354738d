import type { Controls } from '@emptydesk/core/player';

/** Tells the player of each click or tap, and stops any that was not meant for what it landed on. */
export function watchTaps(frame: HTMLElement, controls: Controls): void {
  let isTouch = false;
  const onClick = (event: MouseEvent): void => {
    const { target, detail, clientX: x, clientY: y } = event;
    // A key press makes a click with no detail. The board's keys and More are there to be tapped quickly, and the
    // box reports its own button as Enter.
    if (detail === 0 || !(target instanceof Element) || target.closest('.key, .more, .dock, a, label, input')) return;
    const isInStory = target.closest('.reader .option, .go-on, .reader:not(:has(.go-on))') !== null;
    const more = frame.querySelector<HTMLElement>('.more:not([hidden])');
    // A finger on the text wants more of it. A mouse may be selecting some.
    const isScroll = isTouch && more !== null && target.closest('.reader') !== null && !target.closest('button');
    if (isScroll) more.click();
    if (!controls.press({ x, y, isTouch, isScroll, isRepeat: detail > 1, isAside: !isInStory }))
      event.stopPropagation();
  };
  frame.addEventListener('click', onClick, { capture: true });
  frame.onpointerdown = ({ pointerType }) => {
    isTouch = pointerType !== 'mouse';
  };
}
