/// <reference path="./css.d.ts" />
import base from './base.css';
import board from './board.css';
import dialog from './dialog.css';
import game from './game.css';
import prose from './prose.css';
import title from './title.css';

export const SHEET: string = [base, title, game, prose, board, dialog].join('');
