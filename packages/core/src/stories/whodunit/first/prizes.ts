import type { Script } from '../../../authoring';
import { patchUp } from '../hammer';
import { DAYS, kit, type Stay } from '../kit';
import { danger } from './traps';

const { change, goTo, menu, narrate, notice, option, returnTo, scene, set } = kit;

interface Prize {
  readonly noun: string;
  readonly price: number;
  readonly use: string;
  readonly opensARoom?: boolean;
  readonly isSold: (stay: Stay) => boolean;
  readonly gives: Partial<Stay>;
}

const ROOM_PRICE = 4;

/** They come to 16 gold, and there is never more than 13. */
export const PRIZES = {
  torch: {
    noun: 'torch',
    price: ROOM_PRICE,
    use: 'Lights the way to a clue in the cellar.',
    opensARoom: true,
    isSold: ({ torch }) => torch,
    gives: { torch: true },
  },
  key: {
    noun: 'key',
    price: ROOM_PRICE,
    use: 'Opens the way to a clue in the office.',
    opensARoom: true,
    isSold: ({ key }) => key,
    gives: { key: true },
  },
  scissors: {
    noun: 'scissors',
    price: 5,
    use: 'Can stop Chuckles, after the right vote.',
    isSold: ({ scissors }) => scissors,
    gives: { scissors: true },
  },
  firstAid: {
    noun: 'first-aid kit',
    price: 3,
    use: 'Heals one hit.',
    isSold: ({ firstAid }) => firstAid !== 'no',
    gives: { firstAid: 'packed' },
  },
} as const satisfies Record<string, Prize>;

const SHELF: readonly Prize[] = Object.values(PRIZES);

/** Gold for the torch or the key is held back until you have one, so that no purchase makes the case unsolvable. */
export function canSpare({ gold, torch, key }: Stay, price: number): boolean {
  return gold - price >= (torch || key ? 0 : ROOM_PRICE);
}

function isOnOffer(stay: Stay, prize: Prize): boolean {
  return !prize.isSold(stay) && (prize.opensARoom ? stay.gold >= prize.price : canSpare(stay, prize.price));
}

export function canShop(stay: Stay): boolean {
  return SHELF.some((prize) => isOnOffer(stay, prize));
}

/** Warns a player who has left the machine with no way into either shut room. */
export const onlyGuessing: Script<Stay> = ({ torch, key }) =>
  !torch && !key && notice('warning', 'With no torch or key, you can only guess.');

/** Brings up the next prize on offer or, after the last, gets on with the day. */
function offerFrom(turn: number): Script<Stay> {
  const prize = SHELF[turn];
  if (!prize) return [set({ turn: 0 }), onlyGuessing, ({ searched }) => (searched ? danger : returnTo('morning'))];
  const later = offerFrom(turn + 1);
  return (stay) => (isOnOffer(stay, prize) ? [set({ turn }), returnTo('machine')] : later);
}

const priceList: Script<Stay> = [
  ({ torch, key }) => !torch && !key && narrate('You need the torch or the key. One is enough.'),
  SHELF.map(
    ({ noun, price, use, isSold }) =>
      (stay: Stay) =>
        !isSold(stay) && notice('system', `The ${noun}, ${price} gold. ${use}`),
  ),
];

export const machine = scene({
  enter: [narrate('In the hall, a prize machine lights up. You can’t afford it all.'), priceList, offerFrom(0)],
  look: [narrate('You are at the prize machine. You can’t afford it all.'), priceList],
  hint: 'You need the torch or the key, but not both. Then get the scissors.',
  ask: (stay) => {
    const prize = SHELF[stay.turn] ?? PRIZES.torch;
    const left = stay.gold - PRIZES.scissors.price;
    const costsScissors = !stay.scissors && prize !== PRIZES.scissors && left >= 0 && left < prize.price;
    return menu(`The ${prize.noun}?${costsScissors ? ' Then you could not buy the scissors.' : ''}`, [
      option('buy', `Buy (${prize.price} gold)`, [
        change({ gold: -prize.price }),
        set(prize.gives),
        patchUp,
        offerFrom(stay.turn + 1),
      ]),
      option('skip', 'Skip', offerFrom(stay.turn + 1)),
    ]);
  },
});

export const passing = scene({
  enter: narrate('The prize machine winks at you.'),
  look: narrate('You are in the hall. The prize machine winks at you.'),
  hint: 'Stopping takes no time.',
  ask: menu('Stop?', [option('shop', 'Take a look', [goTo('machine')]), option('pass', 'Walk on', danger)]),
});

/** Ends the day's search. */
export const afternoon: Script<Stay> = [
  set({ searched: true }),
  (stay) => (canShop(stay) ? goTo(stay.days === DAYS ? 'machine' : 'passing') : danger),
];
