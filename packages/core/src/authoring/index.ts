export { createEngine } from '../engine/create-engine';
export { StoryError } from '../engine/errors';
export type { Script, Story } from '../engine/story';
export { createKit } from '../kit/create-kit';
export { duel } from '../minigames/duel';
export { markGuess } from '../minigames/mark-guess';
export { mathsQuiz } from '../minigames/maths-quiz';
export { typingTest } from '../minigames/typing-test';
export { wordle } from '../minigames/wordle';
