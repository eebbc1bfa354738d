/// <reference path="./css.d.ts" />
import authored from './authored.css';
import base from './base.css';
import board from './board.css';
import dialog from './dialog.css';
import game from './game.css';
import prose from './prose.css';
import title from './title.css';

/** It is in layers, so that any rule of an author's outranks it. */
export const SHEET: string = `@layer game{${[base, title, game, prose, board, dialog].join('')}}@layer authored{${authored}}`;

/** An element's shadow root, with these styles. A Content-Security-Policy can block a `<style>`, but not this. */
export function styledShadow(host: Element, css: string): ShadowRoot {
  const root = host.shadowRoot ?? host.attachShadow({ mode: 'open' });
  // A sheet works only in the document of the window that made it.
  const sheet = new (host.ownerDocument.defaultView ?? window).CSSStyleSheet();
  sheet.replaceSync(css);
  root.adoptedStyleSheets = [sheet];
  return root;
}
