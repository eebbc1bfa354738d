import type { Board } from '@emptydesk/core';
import type { Cue } from '@emptydesk/core/player';
import type { Context } from '../context';
import { art, h } from '../dom';
import { download } from '../storage/save-files';
import { createAmbience } from './ambience';
import { createAsker } from './asker';
import { tileRow } from './board';
import { createParagraph } from './paragraph';
import { createPicture } from './picture';
import { createReader } from './reader';
import { createScenery } from './scenery';
import { createSpeaker } from './speaker';
import { journalList, showStats } from './status';
import { toolbar } from './toolbar';
import { createTranscript } from './transcript';

export type GameScreen = ReturnType<typeof createGameScreen>;

/** One game on the page. `onClock` is called when a clock may have come into view, or gone out of it. */
export function createGameScreen(
  context: Context,
  { title, ambience: stat }: Extract<Cue, { type: 'game' }>,
  onClock: () => void,
) {
  const words = context.controls.words();
  const transcript = createTranscript(words);
  const element = h('div', { class: 'game' });
  const scenery = createScenery(element);
  const reader = createReader(words, [transcript.seen, transcript.heard, scenery.links], {
    onSight: onClock,
    onRead: context.controls.markRead,
  });
  const asker = createAsker(context.controls, reader, transcript);
  const meters = h('div', { class: 'meters' });
  const journal = h('div');
  const aside = h(
    'div',
    { class: 'aside', role: 'group', 'aria-label': words.journal, tabindex: 0 },
    h('h2', {}, words.journal),
    journal,
  );
  const tools = toolbar(context, title, journal, asker.focus);
  element.append(tools, meters, reader.element, reader.more, asker.dock, aside);
  const isSoundOn = (): boolean => context.controls.settings().sound;
  const speaker = createSpeaker(isSoundOn);
  const ambience = createAmbience(stat, isSoundOn);
  const retellings = new WeakMap<Element, (isDistorted: boolean) => void>();
  let reveal = (_share: number): void => {};
  /** The board of the last prompt and of the next one. A guess stays on its board, until that goes. */
  let boards: [Board?, Board?] = [];

  function line(shown: HTMLElement, heard?: string, tag?: 'h2'): void {
    reader.add(transcript.show(shown), shown.querySelector('.untyped') !== null);
    if (heard) transcript.speak(heard, tag);
  }

  function say(cue: Extract<Cue, { type: 'say' }>): void {
    const paragraph = createParagraph(cue);
    reveal = paragraph.reveal;
    retellings.set(paragraph.element, paragraph.retell);
    line(paragraph.element);
    transcript.speak(paragraph.heard);
    // A hint can arrive while the game waits for the reader.
    if (reader.foot.hasChildNodes()) reader.scrollOn();
  }

  const render: (cue: Cue) => void = (cue) => {
    const { text } = cue;
    asker.render(cue);
    speaker.render(cue);
    scenery.render(cue);
    ambience.render(cue);
    switch (cue.type) {
      case 'turn':
        boards = [boards[1], cue.next.kind === 'text' ? cue.next.board : undefined];
        transcript.startTurn(cue.number);
        return cue.echo ? line(h('p', { class: 'echo' }, h('bdi', {}, cue.echo))) : undefined;
      case 'title':
        return line(
          h('div', { class: 'banner' }, cue.art.length > 0 ? art(cue.art) : h('p', { class: 'words' }, text)),
          text,
        );
      case 'heading':
      case 'ending':
        return line(h('p', { class: cue.type }, text), text, 'h2');
      case 'say':
        return say(cue);
      case 'reveal':
        return reveal(cue.share);
      case 'stat':
      case 'journal':
      case 'setting':
        return line(h('span', { class: 'chip' }, text), text);
      case 'rejected':
        return line(h('p', { class: 'error' }, text), text);
      case 'tiles':
        if (boards[1]) return void transcript.speak(text);
        return line(h('div', { class: 'grid' }, ...[...(boards[0]?.rows ?? []), cue].map(tileRow)), text);
      case 'clear':
        return transcript.clear();
      case 'status':
        showStats(meters, cue.stats);
        journal.replaceChildren(journalList(cue.journal, words));
        return element.style.setProperty('--fray', cue.fall.toFixed(2));
      case 'settings':
        for (const each of transcript.seen.children) retellings.get(each)?.(cue.settings.distortion);
        return undefined;
      case 'picture':
        return line(h('div', {}, createPicture(cue.src, cue.description, reader.onPictureSized)), text);
      case 'sound':
        return line(h('p', { class: 'sound' }, text), text);
      case 'download':
        return download(cue.name, cue.content);
      case 'prompt':
      case 'flash':
      case 'link':
        return undefined;
      default:
        // Output types may grow, and every one has its text.
        return text ? line(h('p', {}, text), text) : undefined;
    }
  };

  const life = new AbortController();
  document.addEventListener('visibilitychange', ambience.keepPlaying, life);
  reader.watchSize(element, asker.dock);
  reader.element.onmousedown = (event) => {
    const isOnOption = event.target instanceof Element && event.target.closest('.option') !== null;
    // Quick taps to hurry the text would select a word, and an option with the focus would take the next Enter.
    if (!isOnOption && (event.detail < 2 || reader.foot.hasChildNodes())) return;
    event.preventDefault();
    asker.focus();
  };
  return {
    element,
    render,
    onKey: asker.onKey,
    focus: asker.focus,
    isClockUnseen: asker.isClockUnseen,
    destroy(): void {
      speaker.stop();
      ambience.stop();
      life.abort();
      reader.destroy();
    },
  };
}
