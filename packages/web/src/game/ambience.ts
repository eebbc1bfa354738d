import type { Cue } from '@emptydesk/core/player';

const NOISE_SECONDS = 3;
/** How long a change takes to be mostly heard, in seconds. */
const GLIDE = 1.2;
/** Australia's mains run at 50 Hz, and a fluorescent tube hums at twice that. */
const HUM_HZ = 100;
/** The partials of a small struck bell, as multiples of its note, each with its loudness and its seconds of ringing. */
const PARTIALS = [
  [1, 0.1, 2.6],
  [2.02, 0.05, 1.8],
  [2.76, 0.035, 1.2],
  [5.4, 0.012, 0.5],
] as const;

function gainOf(context: AudioContext, gain: number): GainNode {
  const node = new GainNode(context, { gain });
  node.connect(context.destination);
  return node;
}

function tone(context: AudioContext, frequency: number, to: AudioNode): OscillatorNode {
  const node = new OscillatorNode(context, { frequency });
  node.connect(to);
  node.start();
  return node;
}

/** A fan and a light. Gives a function that sours them: the air closes in, the hum beats, and the ears ring. */
function startRoomTone(context: AudioContext): (fall: number) => void {
  const buffer = context.createBuffer(1, context.sampleRate * NOISE_SECONDS, context.sampleRate);
  buffer.getChannelData(0).set(Float32Array.from({ length: buffer.length }, () => Math.random() * 2 - 1));
  const air = new BiquadFilterNode(context, { type: 'lowpass', frequency: 420 });
  const noise = new AudioBufferSourceNode(context, { buffer, loop: true });
  noise.connect(air).connect(gainOf(context, 0.12));
  noise.start();
  const hum = gainOf(context, 0.006);
  const ringing = gainOf(context, 0);
  tone(context, HUM_HZ, hum);
  const second = tone(context, HUM_HZ, hum);
  tone(context, 2900, ringing);
  return (fall) => {
    const glide = (param: AudioParam, value: number): void =>
      void param.setTargetAtTime(value, context.currentTime, GLIDE);
    glide(air.frequency, 420 - 280 * fall);
    glide(hum.gain, 0.006 + 0.02 * fall);
    glide(second.frequency, HUM_HZ + 6 * fall);
    glide(ringing.gain, 0.004 * Math.max(0, fall - 0.4));
  };
}

/** Two notes, of which the second goes flat as the stat falls. */
function ringBell(context: AudioContext, fall: number): void {
  for (const [index, note] of [659, 523 * (1 - 0.07 * fall)].entries()) {
    const at = context.currentTime + index * 0.55;
    for (const [multiple, loudness, seconds] of PARTIALS) {
      const envelope = gainOf(context, 0);
      envelope.gain.setValueAtTime(loudness, at).exponentialRampToValueAtTime(0.0001, at + seconds);
      tone(context, note * multiple, envelope).stop(at + seconds);
    }
  }
}

/** A story's background sound, made in code. Nothing is started until the player has sound on. */
export function createAmbience(stat: string | undefined, isOn: () => boolean) {
  let audio: { readonly context: AudioContext; readonly sour: (fall: number) => void } | undefined;
  let fall = 0;

  function stop(): void {
    audio?.context.close();
    audio = undefined;
  }

  /** A browser lets sound start only after a gesture, so this is tried again on every turn. */
  function keepPlaying(): void {
    if (stat === undefined || !isOn() || document.hidden) {
      stop();
      return;
    }
    if (!audio) {
      const context = new AudioContext();
      audio = { context, sour: startRoomTone(context) };
    }
    audio.context.resume().catch(() => {});
    audio.sour(fall);
  }

  function render(cue: Cue): void {
    if (cue.type === 'status') {
      const { value = 1, max = value } = cue.stats.find(({ id }) => id === stat) ?? {};
      fall = max > 0 ? 1 - value / max : 0;
    }
    if (cue.type === 'status' || cue.type === 'settings' || cue.type === 'dismiss') keepPlaying();
    if (cue.type === 'heading' && audio?.context.state === 'running') ringBell(audio.context, fall);
  }

  return { render, stop, keepPlaying };
}
