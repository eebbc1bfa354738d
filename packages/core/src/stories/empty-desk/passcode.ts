import { kit } from './kit';

const WORDS = `
  after alone apart aside await blank blink bread brief chair chalk chime clock cloud count crack creak dream drift
  dusty early ember empty erase faint fence field flame float found frame front ghost glass gleam grain grief guest
  habit haunt heart hinge honey hover knock latch later learn leave lemon light linen lodge loose lower loyal lunch
  march marsh match maybe mercy minus month mouth never night north ocean often orbit other owing paper patch pause
  piece place plain porch quiet raven reach rhyme river rough round scrap shade shape share shelf shore sight sleep
  slate small smoke sorry sound spare spell stain stair still stone stray swing table thank there thorn torch trace
  truce trust twice under verge vigil voice waver where while whole woven wrist write
`
  .trim()
  .split(/\s+/);

/** The classmate's last word of the week: written on the desk in the morning, and the phone's passcode at dusk. */
export function passcode(seed: string): string {
  return kit.pick(seed, 'passcode', WORDS);
}
