// The player, from the inside out:
// - `reduce` is a pure reducer for commands, undo and the offer to continue. It gives output and requests.
// - `game-loop` carries out those requests, and `save-writer` writes every save.
// - `presenter` and `pacer` turn a turn's output into timed cues.
// - `input-rule` decides what each key and tap is for.
// It reads no clock and touches no storage but those that it is handed.
import type { Engine, StoryInfo } from '../engine/contract';
import { random } from '../engine/random';
import { readSeed } from '../engine/seed';
import { note } from './describe';
import { drawSeed } from './draw-seed';
import { endingsFound } from './endings-found';
import type { Controls, FrontEnd, ShelvedStory } from './front-end';
import { createGameLoop } from './game-loop';
import type { PlayerTurn } from './session';
import { openStorage } from './storage';

function artOf(engine: Engine, story: string): readonly string[] {
  try {
    return engine.start({ seed: 1, story })[1].find((output) => output.type === 'title')?.art ?? [];
  } catch {
    // A story that cannot start says why when it is played.
    return [];
  }
}

/** Runs games for a front end, which supplies a store, a timer and a renderer, and decides nothing. */
export function attachPlayer(engine: Engine, frontEnd: FrontEnd): Controls {
  const draw = random(String(frontEnd.timer.now()), 'seeds');
  const freshSeed = (): string => drawSeed(draw);
  const storage = openStorage(engine, frontEnd);
  const { records, named, autosave, sequels, words, settings } = storage;
  const loop = createGameLoop(engine, frontEnd, storage, freshSeed);
  const { player, pacer, game } = loop;

  /** Begins a game. A player who has no buttons is first told what to type. */
  function begin([session, output, requests]: PlayerTurn): void {
    const isWelcomed = !frontEnd.hasButtons && frontEnd.mode !== 'batch';
    storage.speakFor(engine.view(session.game).story);
    loop.take([session, isWelcomed ? [note(words().welcome(loop.isAnimated())), ...output] : output, requests]);
  }

  const play: Controls['play'] = ({ story: wanted, seed, how = 'ask', after } = {}) => {
    const options = {
      seed: seed ?? freshSeed(),
      story: wanted,
      found: storage.found(),
      after: after ?? sequels.followedBy(wanted, seed !== undefined),
    };
    const { story } = engine.view(engine.start(options)[0]);
    const stored = autosave.peek(story);
    const status = stored === undefined ? undefined : player.inspect(stored).status;
    const opens = stored !== undefined && status !== 'unreadable';
    const isWanted = opens && (seed === undefined || engine.view(engine.deserialize(stored)).seed === readSeed(seed));
    const isOutdated = how !== 'new' && status === 'unfinished' && sequels.isOutdated(story);
    storage.speakFor(story);
    if (isOutdated) sequels.announce(story, options.after, 'finishedSince');
    if (how === 'continue' && isWanted && !isOutdated) begin(player.resume(stored, options.found));
    else begin(player.start({ ...options, stored: how === 'new' && opens ? undefined : stored }));
  };

  function playedAt({ id }: StoryInfo): number {
    const key = `autosaves/${id}`;
    return records.attempt(key, 'cannotUse', () => frontEnd.store.dateOf?.(key)) ?? 0;
  }

  function shelved(story: StoryInfo, isLastPlayed: boolean): ShelvedStory {
    const stored = autosave.peek(story.id);
    const canContinue = stored !== undefined && player.inspect(stored).status === 'unfinished';
    return {
      ...story,
      cover: story.cover,
      // This plays the story's opening, which a front end that shows no art need not wait for.
      get art() {
        return artOf(engine, story.id);
      },
      found: endingsFound(story, storage.found()),
      canContinue,
      isLastPlayed,
    };
  }

  function shelf(): ShelvedStory[] {
    const stories = engine.stories.toSorted((a, b) => Number(!a.part) - Number(!b.part));
    const dates = stories.map(playedAt);
    const latest = Math.max(...dates);
    return stories.map((story, index) => shelved(story, latest > 0 && dates[index] === latest));
  }

  return {
    play,
    game,
    words,
    settings,
    show: loop.showTurn,
    send: loop.send,
    press: loop.press,
    markRead: loop.markRead,
    stop: loop.stop,
    hold: pacer.hold,
    load(save) {
      const { status, summary } = player.inspect(save);
      if (status === 'unreadable') return summary;
      begin(player.load(save, storage.found()));
      return undefined;
    },
    change(changes) {
      storage.change(changes);
      pacer.wake(false);
    },
    shelf,
    saves: named.list,
    keepCopy() {
      const kept = game();
      if (kept) named.keepCopy(kept.story, kept.save);
    },
    deleteSave: (name) => records.remove(`saves/${name}`),
  };
}
