import { labelOf, type Site, type Survey } from './control-flow';
import { ALL, NONE, type Sets, type StateSet } from './diagrams';
import type { Node, Place } from './model';
import { before, type Rings, ringOf, spread } from './preimage';

/** How many ways out are tried one at a time, before all the rest are taken together. */
const MOST_ROUNDS = 3;

export interface Finish {
  /** A place from which play has come to an ending. */
  readonly likeliest: Place | undefined;
  /** The place of some state among these that play can reach, if there is one. */
  readonly findAmong: (states: ReadonlyMap<Site, StateSet>) => Generator<void, Place | undefined>;
}

/** Counts the nodes past which a player is not trapped: an ending, or a failure, where there is no telling. */
function wayOut({ dead }: Survey): (node: Node) => StateSet | undefined {
  return (node) => {
    if (node.kind === 'stop') return node.place.isEnding ? ALL : undefined;
    return node.kind === 'broken' || node.kind === 'unknown' || dead.has(labelOf(node) ?? '') ? ALL : undefined;
  };
}

/** The sites from which every state can finish for a simple reason: whatever the variables, or by a count of days. */
function* safeSites(sets: Sets, survey: Survey): Generator<void, Map<Site, StateSet>> {
  const safe = new Map<Site, StateSet>();
  const numbers = [...survey.levels].flatMap(([variable, level]) => (survey.sizeOf(variable) > 2 ? [[level]] : []));
  for (const slice of [[], ...numbers]) {
    const rings = yield* spread(sets, survey, safe, { at: wayOut(survey), slice: new Set(slice), isCertain: true });
    for (const site of survey.sites) if (ringOf(rings, site.place) === ALL) safe.set(site, ALL);
  }
  return safe;
}

/**
 * Works out which states can finish, for places that are not endings. The answer is right for every state that play
 * can reach. Diagrams for all the ways out would be large, so it starts with one, and adds another only if play can
 * reach a state that has that way out and none of the earlier ones.
 */
export function* finishing(sets: Sets, survey: Survey, { likeliest, findAmong }: Finish): Generator<void, Rings> {
  const { sites } = survey;
  let goal = yield* safeSites(sets, survey);
  const unused = new Map<Site, StateSet>();
  for (const site of sites.filter((each) => !goal.has(each) && !each.place.isEnding))
    unused.set(site, yield* before(sets, survey, site, { at: wayOut(survey) }));

  for (let round = 0, place = likeliest; ; round++) {
    for (const [site, states] of unused) {
      if (site.place !== place && round < MOST_ROUNDS) continue;
      goal.set(site, yield* sets.paced(() => sets.union(goal.get(site) ?? NONE, states)));
      unused.delete(site);
    }
    const rings = yield* spread(sets, survey, goal, {});
    const missed = new Map<Site, StateSet>();
    for (const [site, states] of unused) {
      const rest = yield* sets.paced(() => sets.difference(states, ringOf(rings, site.place)));
      if (rest !== NONE) missed.set(site, rest);
    }
    place = missed.size > 0 ? yield* findAmong(missed) : undefined;
    if (!place) return rings;
    goal = new Map(sites.map((site) => [site, ringOf(rings, site.place)]));
  }
}
