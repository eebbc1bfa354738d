import { packName } from '../../../engine/random';
import type { Node } from '../../proof/model';
import type { ModelContext } from './context';

/**
 * The node for one deal of a `roll`, given the node for each of its scripts. Each draw of a shuffle is a place among the
 * scripts that are left, which is a Lehmer code. Decoding that from its last digit takes a test for each earlier draw
 * and each script, where running the shuffle would take a run for each order.
 */
export function dealt({ nodes, encoding }: ModelContext, name: string, deal: number, scripts: readonly Node[]): Node {
  const size = scripts.length;
  const pack = packName(name, Math.floor(deal / size));
  const drawAt = (index: number): number => encoding.draw({ name: pack, index, outcomes: size - index }).index;
  let byPlace = scripts;
  for (let index = 0; index < deal % size; index++) {
    const earlier = byPlace;
    byPlace = earlier.slice(1).map((later, place) =>
      nodes.test(drawAt(index), [
        [place, later],
        [size - index - 1, earlier[place] ?? later],
      ]),
    );
  }
  return nodes.test(drawAt(deal % size), [...byPlace.entries()]);
}
