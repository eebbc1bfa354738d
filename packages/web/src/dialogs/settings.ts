import type { Context } from '../context';
import { h } from '../dom';
import { areSettings, CHOICES, type Settings } from '../storage/settings';

const LEGENDS: readonly (readonly [keyof Settings, string, string?])[] = [
  ['speed', 'Text speed'],
  ['size', 'Text size'],
  ['theme', 'Theme'],
  ['timers', 'Timers', 'With timers off, nothing counts down. Every ending can still be reached.'],
  [
    'distortion',
    'Distorted text',
    'Some stories garble thoughts as your stats fall. You miss nothing by turning it off.',
  ],
];

/** The settings. Each takes effect, and is remembered, as it is chosen. */
export function openSettings({ dialog, settings, changeSettings }: Context): void {
  const groups = LEGENDS.map(([name, legend, help]) => {
    const radios = Object.entries(CHOICES[name]).map(([value, label]) => {
      const radio = h('input', { type: 'radio', name, value });
      const change = { [name]: value };
      radio.checked = settings()[name] === value;
      radio.onchange = () => void (areSettings(change) && changeSettings(change));
      return h('label', {}, radio, label);
    });
    return h(
      'fieldset',
      {},
      h('legend', {}, legend),
      h('div', { class: 'radios' }, ...radios),
      help && h('p', { class: 'help' }, help),
    );
  });
  dialog.open('Settings', ...groups);
}
