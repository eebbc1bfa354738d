import { createKit } from '../kit/create-kit';
import { duel } from '../minigames/duel';
import { markGuess } from '../minigames/mark-guess';
import { mathsQuiz } from '../minigames/maths-quiz';
import { typingTest } from '../minigames/typing-test';
import { wordle } from '../minigames/wordle';

const minigames = { duel, markGuess, mathsQuiz, typingTest, wordle };

/** What a story file's function is handed: the builders, not tied to one story's types, and the minigames. */
export const kit = /* @__PURE__ */ Object.assign(/* @__PURE__ */ createKit(), minigames);
