import { shuffled } from '../engine/random';
import type { Dynamic, Option, Puzzle, Script } from '../engine/story';
import { ANY, badParts, FUNCTION, OBJECT, optional, WORDS } from '../kit/mistakes';
import { menu, option } from '../kit/questions';
import { isBetween, keep } from './progress';

/** What the opponent does in a round. */
export type DuelMove = 'open' | 'strike' | 'brace';

export interface DuelEffect {
  readonly damage: number;
  /** Whether it stops a strike. */
  readonly blocks: boolean;
}

export interface DuelRound {
  readonly choice: 'attack' | 'guard' | 'special';
  readonly move: DuelMove;
  readonly damage: number;
  /** The opponent struck, was not blocked, and was still standing. */
  readonly isStruck: boolean;
  /** What the opponent has left. At 0, `onWin` comes next. */
  readonly strength: number;
}

export interface DuelOpponent {
  readonly name: string;
  /** From 1 to 99. */
  readonly strength: number;
  /** Played in a circle. The seed shuffles all but the last, so the last can be kept as the finish. */
  readonly moves: readonly DuelMove[];
}

export interface DuelRules<V> {
  readonly opponent: (variables: Readonly<V>, seed: string) => DuelOpponent;
  /** Gives away the opponent's next move. */
  readonly tell: (move: DuelMove) => Script<V>;
  readonly special?: {
    readonly label: Dynamic<V, string>;
    readonly when: (variables: Readonly<V>, seed: string) => boolean;
    readonly effect: (move: DuelMove, variables: Readonly<V>) => DuelEffect;
  };
  /** More options, which take no round. They come last, and keep their keys. `isHurt` is whether the opponent has lost any strength. */
  readonly others?: (isHurt: boolean) => readonly Option<V>[];
  /** Says what happened and what it cost. It leaves the scene if the player has lost. */
  readonly onRound: (round: DuelRound) => Script<V>;
  /** Runs after the last round's `onRound`. It should leave the scene. */
  readonly onWin: Script<V>;
  readonly hint?: (move: DuelMove, strength: number) => string;
}

interface Progress {
  readonly strength: number;
  readonly full: number;
  /** The next move first. Each goes to the back once played, so no count of rounds is needed. */
  readonly moves: readonly DuelMove[];
}

const ATTACK_DAMAGE: Readonly<Record<DuelMove, number>> = { open: 2, strike: 1, brace: 0 };
const MAX_STRENGTH = 99;

function restore({ strength, full, moves }: { [Field in keyof Progress]?: unknown }): Progress | undefined {
  const isMove = (move: unknown): move is DuelMove => typeof move === 'string' && Object.hasOwn(ATTACK_DAMAGE, move);
  const hasMoves = Array.isArray(moves) && moves.every(isMove) && moves.includes('open');
  return hasMoves && isBetween(full, 1, MAX_STRENGTH) && isBetween(strength, 1, full)
    ? { strength, full, moves }
    : undefined;
}

function deal({ name, strength, moves }: DuelOpponent, seed: string): Progress {
  const early = shuffled(seed, `duel/${name}`, moves.slice(0, -1));
  const progress = restore({ strength, full: strength, moves: [...early, ...moves.slice(-1)] });
  if (!progress) throw new RangeError('duel() needs a strength from 1 to 99, and moves with at least one "open".');
  return progress;
}

function nextMove({ moves }: Progress): DuelMove {
  return moves[0] ?? 'open';
}

function play<V>(rules: DuelRules<V>, progress: Progress, choice: DuelRound['choice'], effect: DuelEffect): Script<V> {
  const move = nextMove(progress);
  const damage = Math.min(effect.damage, progress.strength);
  const strength = progress.strength - damage;
  const isStruck = move === 'strike' && !effect.blocks && strength > 0;
  const told = rules.onRound({ choice, move, damage, isStruck, strength });
  if (strength === 0) return [told, rules.onWin];
  const next = { strength, full: progress.full, moves: [...progress.moves.slice(1), move] };
  return [told, keep(next), rules.tell(nextMove(next))];
}

/** Rounds of attack, guard or a special move, against an opponent who always shows what is coming. */
export function duel<V>(rules: DuelRules<V>): Puzzle<V, Progress> {
  const { special, others, hint } = { ...rules };
  return {
    kind: 'puzzle',
    mistake:
      badParts('duel', rules, {
        opponent: FUNCTION,
        tell: FUNCTION,
        special: optional(OBJECT),
        others: optional(FUNCTION),
        onRound: FUNCTION,
        onWin: ANY,
        hint: optional(FUNCTION),
      }) ??
      (special && badParts('duel', special, { label: WORDS, when: FUNCTION, effect: FUNCTION })),
    deal: (variables, seed) => deal(rules.opponent(variables, seed), seed),
    restore,
    show: (progress) => rules.tell(nextMove(progress)),
    hint: hint && ((progress) => hint(nextMove(progress), progress.strength)),
    ask: (progress, variables, seed, words) => {
      const move = nextMove(progress);
      const options = [
        option<V>('attack', words.attack, () =>
          play(rules, progress, 'attack', { damage: ATTACK_DAMAGE[move], blocks: false }),
        ),
        option<V>('guard', words.guard, () => play(rules, progress, 'guard', { damage: 0, blocks: true })),
      ];
      if (special?.when(variables, seed)) {
        options.push(
          option('special', special.label, (now) => play(rules, progress, 'special', special.effect(move, now))),
        );
      }
      for (const other of others?.(progress.strength < progress.full) ?? []) {
        // A special move that is not on offer holds its place, so that the keys after it never shift.
        if (special && options.length === 2)
          options.push(option<V>('special', special.label, { when: () => false }, []));
        options.push({ ...other, script: [other.script, rules.tell(move)] });
      }
      return menu(words.opponent(rules.opponent(variables, seed).name, progress.strength, progress.full), options);
    },
  };
}
