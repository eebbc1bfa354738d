import { type InkObject, PushPopType, type Story, StringValue } from '../inkjs';
import type { Script } from '../script/script';

/** Thrown to stop a turn that has used up its steps or its lines. */
export class StepLimitReached extends Error {}

/** A turn may have one line for each so many of its steps: 10,000 in play. */
const STEPS_PER_LINE = 100;

/** Whatever runs in this last share of a turn's steps or lines is taken to be its loop. */
const LOOP_SHARE = 0.1;

/** inkjs reads or copies the unfinished line, the call stack and the choices as it goes, so long ones add to a step's cost. */
const ITEMS_PER_STEP = 32;
const CHARACTERS_PER_STEP = 64;

/** Counts the steps and lines of one turn, stops it if they are too many, and finds the loop that is to blame. */
export class StepLimit {
  /** The first object of the loop, and not of a function that it calls, so that it does not matter where it is stopped. */
  loop: { readonly at: InkObject; readonly order: number } | undefined;
  #steps = 0;
  #lines = 0;

  constructor(
    private readonly script: Script,
    private readonly maxSteps: number,
  ) {}

  countLine(): void {
    this.#lines++;
  }

  /** Counts an object that is about to run. Throws `StepLimitReached` if it may not. */
  countStep(object: InkObject | null, state: Story['state']): void {
    const { outputStream, callStack, generatedChoices, evaluationStack } = state;
    const items = outputStream.length + callStack.depth * callStack._threads.length + generatedChoices.length;
    const top = evaluationStack.at(-1);
    const characters = top instanceof StringValue ? (top.value?.length ?? 0) : 0;
    this.#steps += 1 + Math.floor(items / ITEMS_PER_STEP) + Math.floor(characters / CHARACTERS_PER_STEP);
    const spent = Math.max(this.#steps, this.#lines * STEPS_PER_LINE) / this.maxSteps;
    if (object && spent > 1 - LOOP_SHARE) this.#noteLoop(object, state);
    if (spent > 1) throw new StepLimitReached();
  }

  #noteLoop(at: InkObject, { callStack }: Story['state']): void {
    const isCalled = callStack.currentElement.type === PushPopType.Function;
    const order = (this.script.indexOf(at) ?? 0) + (isCalled ? this.script.objects.length : 0);
    if (order < (this.loop?.order ?? Number.POSITIVE_INFINITY)) this.loop = { at, order };
  }
}
