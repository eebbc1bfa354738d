import type { InkRuntime } from '../engine/game';
import type { InkObject } from '../inkjs';
import { containerAt } from '../script/objects';
import type { Script } from '../script/script';
import type { Location } from './decision-trees';
import { type InkProof, VALUE_LIMITS } from './ink-proof';
import { MAX_OUTCOMES } from './outcomes';
import type { Seeding } from './seeding';
import { describeVariable } from './variables';

const MAX_NAMES = 5;
const DRAWS: Record<Seeding, string> = {
  never: 'Every outcome of each random draw was tried, so a way out that needs luck counts as one.',
  'after-seed-random':
    'Until SEED_RANDOM has run, every outcome of each random draw was tried, so a way out that needs luck counts as one. After it, the draws that it gives were followed, and no others.',
  always: 'Its random draws were followed for the seed of the save, and no others.',
};

const figure = (count: number): string => String(count).replace(/\B(?=(\d{3})+$)/g, ',');

/** Where a location is in the script. */
const objectOf = (script: Script, { offer, cutPoint }: Location): InkObject =>
  (cutPoint && containerAt(script.root, cutPoint.target)?.content[cutPoint.index]) ?? script.choiceAt(offer?.target);

function listed(names: readonly string[]): string {
  const unique = [...new Set(names)];
  return unique.slice(0, MAX_NAMES).join(', ') + (unique.length > MAX_NAMES ? ' and others' : '');
}

/** Why a search that ran to its end has still proved less than everything. */
function gapsOf({ forward, untried, unconfirmed, phase }: InkProof, script: Script): string[] {
  const most = VALUE_LIMITS.at(-1) ?? 0;
  const wide = forward.overLimit(most).map(describeVariable);
  const scenes = [...forward.postponed.keys()].map((location) => script.sceneOf(objectOf(script, location)));
  const unbounded =
    wide.length > 0
      ? `More than ${figure(most)} values were found for ${listed(wide)}, and play was not followed past those. If it is not meant to grow for ever, look for a loop that cannot end. If it is, give it a limit, as in MIN(x + 1, 10).`
      : `The choices in ${listed(scenes)} come up with ever more tunnels open or ever new temporary values, and play was not followed past those. Does a tunnel divert away instead of returning with ->->?`;
  return [
    ...(phase === 'done' && scenes.length > 0 ? [unbounded] : []),
    ...[...new Set([...untried].map((draw) => script.describe(draw)))].map(
      (place) =>
        `${place}: The random draws of this turn, with what the game decides in it, have more than ${figure(MAX_OUTCOMES)} outcomes, and not all were tried. Use smaller ranges, and no loop that draws again.`,
    ),
    ...unconfirmed.map(
      (message) =>
        `${message} It takes a run of luck that no seed was found for, so it has no route and is not counted as a fault.`,
    ),
  ];
}

/** What made a script big, for a search that was stopped. */
function causesOf({ model, phase }: InkProof, script: Script): string[] {
  const widest = model.variables.all
    .filter(({ values }) => values.length > 2)
    .sort((a, b) => b.values.length - a.values.length);
  const busiest = [...model.locations.values()].reduce(
    (most, location) => (location.transitions.length > most.transitions.length ? location : most),
    model.start,
  );
  const target = objectOf(script, busiest);
  const ways = `${script.describe(target)}: From here the script goes ${figure(busiest.transitions.length)} ways, by the values that it reads together.`;
  return [
    ...(phase === 'out-of-memory'
      ? ['The sets of states outgrew their share of the memory. Give the variables fewer values, or raise --memory.']
      : []),
    ...(phase === 'finding-traps' ? ['It was looking for places from which no end can be reached.'] : []),
    ...(widest.length > 0
      ? [
          `The variables with the most values are ${listed(widest.map((each) => `${describeVariable(each)} (${figure(each.values.length)})`))}.`,
        ]
      : []),
    ...(busiest.transitions.length > 100 ? [ways] : []),
  ];
}

/** What a complete search assumed. */
function assumptionsOf({ model: { variables }, approximation }: InkProof, hasDraws: boolean): string[] {
  const isReduced = variables.all.some(({ bound }) => bound && Number.isFinite(bound.most));
  return [
    ...(isReduced ? ['Each count of visits or turns was followed up to the largest value that the script tests.'] : []),
    ...(approximation
      ? [
          `Each value of ${listed([...variables.twoWay.keys()])} beyond those that the script tests was taken to be possible, so a line that only such a value would show is undecided.`,
        ]
      : []),
    ...(hasDraws ? [DRAWS[variables.seeding]] : []),
  ];
}

export function notesOn(proof: InkProof, { script, hasDraws }: InkRuntime): string[] {
  if (proof.status() === 'proved') return assumptionsOf(proof, hasDraws);
  return [...gapsOf(proof, script), ...(proof.phase === 'done' ? [] : causesOf(proof, script))];
}
