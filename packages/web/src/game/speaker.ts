import type { Cue } from '@emptydesk/core/player';

/** Plays a story's sounds, only while the player has sound on. At most one loops, and one plays over it. */
export function createSpeaker(isOn: () => boolean) {
  let loop: HTMLAudioElement | undefined;
  let once: HTMLAudioElement | undefined;
  let mixes = false;
  let turn = 0;

  // A browser may refuse to play, and the caption is there either way.
  const play = (audio: HTMLAudioElement | undefined): void => void audio?.play().catch(() => {});

  function silence(loops: boolean): void {
    (loops ? loop : once)?.pause();
    if (loops) loop = undefined;
    else once = undefined;
  }

  function stop(): void {
    silence(true);
    silence(false);
  }

  function start(cue: Extract<Cue, { type: 'sound' }>): void {
    mixes = cue.mixes === true;
    if (mixes) silence(cue.loop);
    else stop();
    if (!cue.isHeard && !cue.loop) return;
    const audio = Object.assign(new Audio(), { preload: 'none', loop: cue.loop, src: cue.src });
    if (cue.loop) loop = audio;
    else once = audio;
    if (cue.isHeard) play(audio);
  }

  function render(cue: Cue): void {
    if (cue.type === 'sound') start(cue);
    else if (cue.type === 'silence') silence(cue.loop);
    else if (cue.type === 'clear' && !mixes) stop();
    else if (cue.type === 'settings' && cue.settings.sound) play(loop);
    else if (cue.type === 'settings') for (const audio of [loop, once]) audio?.pause();
    else if (cue.type === 'turn') {
      // After an undo, the turn starts again whichever loop it should have.
      if (cue.number < turn && mixes) stop();
      turn = cue.number;
    }
    // After a reload, a browser lets the loop start only once the player has done something.
    if (cue.type === 'dismiss' && isOn() && loop?.paused) play(loop);
  }

  return { render, stop };
}
