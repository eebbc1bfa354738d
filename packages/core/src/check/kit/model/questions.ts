import { scriptForText } from '../../../engine/answer';
import { computedQuestion, emptyMenu, noQuestion } from '../../../engine/ask';
import type { Menu, Option, Question, Script } from '../../../engine/story';
import type { Move, Node } from '../../proof/model';
import { answersTo, isTriedWhole } from '../answers';
import { LABELS } from '../labels';
import { type Context, type ModelContext, once, withPuzzle } from './context';
import { ScriptMemo } from './script-memo';
import type { Scripts } from './scripts';

/**
 * Compiles a kit story's questions to nodes. It does for sets of states what the engine's `ask` and `answer` do for
 * one.
 */
export function createQuestions({ story, sources, nodes, encoding, arrive, onJump }: ModelContext, scripts: Scripts) {
  const { call, compile, resolve, attempt, checkRules, recordText, fail } = scripts;
  // An error is slow to make, and a menu that depends on the variables is checked many times.
  const emptyMenus = new Map<Context['scene'], Node>();
  const turns = new ScriptMemo();

  function withQuestion(context: Context, then: (question: Question, context: Context) => Node): Node {
    const { ask } = context.scene.script;
    if (!ask) return fail(context, noQuestion());
    if (typeof ask === 'object' && ask.kind !== 'puzzle') return then(ask, context);
    return call(
      context,
      (variables, seed) => computedQuestion(ask, { puzzle: context.puzzle, variables, seed, words: story.words }),
      then,
    );
  }

  const spentFlag = ({ scene }: Context, { id }: Option): number => encoding.variableNamed(`${scene.id}/${id}`).index;

  function ifOffered(context: Context, option: Option, yes: () => Node, no: () => Node, barred = no): Node {
    const { when } = option;
    const offered = when
      ? call(
          context,
          (variables, seed) => when(variables, seed),
          (holds) => (holds ? yes() : barred()),
        )
      : yes();
    return option.once
      ? nodes.test(spentFlag(context, option), [
          [0, offered],
          [1, no()],
        ])
      : offered;
  }

  /** Works out each label, and that some option is left. */
  function modelMenu(context: Context, { options }: Menu, next: Node): Node {
    const empty = emptyMenus.get(context.scene) ?? fail(context, emptyMenu());
    emptyMenus.set(context.scene, empty);
    const [, unoffered] = options.reduceRight(
      ([some, none]: readonly [Node, Node], option) => {
        const shown = (words: Option['label'], rest: Node): Node =>
          resolve(context, words, (text) => checkRules(context, text, rest));
        const labelled = shown(option.label, some);
        const after = (no: Node): Node =>
          labelled === no && !option.when
            ? no
            : ifOffered(
                context,
                option,
                () => labelled,
                () => no,
                () => (option.locked ? shown(option.label, shown(option.locked, no)) : no),
              );
        return [after(some), after(none)] as const;
      },
      [next, empty],
    );
    return unoffered;
  }

  /** What the engine works out in order to ask a question. */
  function modelPrompt(question: Question, context: Context, next: Node): Node {
    const asked = question.kind === 'choice' ? modelMenu(context, question, next) : next;
    return resolve(context, question.label, (label) => checkRules(context, label, asked));
  }

  /** Asks the scene's question, unless it is a menu that has run out and has a way on. */
  function checkArrival(context: Context, next: Node): Node {
    return withQuestion(context, (question, inner) => {
      const asked = modelPrompt(question, inner, next);
      if (question.kind !== 'choice' || !question.otherwise) return asked;
      recordText(inner, 'otherwise', 'When no option is left:');
      const askAgain = once(() => withQuestion(context, (again, nested) => modelPrompt(again, nested, next)));
      return question.options.reduceRight(
        (none, option) =>
          ifOffered(
            inner,
            option,
            () => asked,
            () => none,
          ),
        compile(question.otherwise, { ...inner, option: 'otherwise' }, askAgain),
      );
    });
  }

  const play = (script: Script, context: Context): Node =>
    turns.nodeFor(script, context, () =>
      compile(
        script,
        context,
        once((puzzle) => arrive(withPuzzle(context, puzzle))),
      ),
    );

  function choose(context: Context, option: Option): Move {
    recordText(context, 'option', option.label);
    recordText(context, 'locked', option.locked);
    const chosen = once(() => {
      const played = play(option.script, { ...context, option: option.id, ...(onJump && { when: option.when }) });
      return nodes.target(
        LABELS.offered(context.scene.id, option.id),
        option.once ? nodes.set(spentFlag(context, option), 1, played) : played,
      );
    });
    // Its condition may hold for no value at all.
    if (onJump) chosen(null);
    return [
      { type: 'choose', id: option.id },
      ifOffered(
        context,
        option,
        () => chosen(null),
        () => nodes.refused,
      ),
    ];
  }

  /** `look` and `hint` change nothing, but they run the story's code. A `look` that repeats `enter` runs nothing new. */
  function readOnlyMoves(context: Context): Move[] {
    const { script, puzzle: minigame } = context.scene;
    const looking: Context = { ...context, mode: 'look' };
    const done = (): Node => nodes.refused;
    const shown: Script = minigame && (() => minigame.show(context.puzzle, story.words));
    const look: Move = [{ type: 'look' }, compile([script.look, shown], looking, done)];
    if (script.ending !== undefined) return [look];
    recordText(context, 'hint', script.hint);
    const own = once(() => resolve(looking, script.hint ?? '', done));
    const hint = call(
      looking,
      (variables, seed) => minigame?.hint?.(context.puzzle, variables, seed, story.words),
      (text, inner) => {
        recordText(inner, 'hint', text);
        return text === undefined ? own(null) : done();
      },
    );
    return [look, [{ type: 'hint' }, hint]];
  }

  /** Every move from a location. */
  function movesAt(context: Context): Node {
    const { id, script } = context.scene;
    recordText(context, 'ending', script.ending);
    if (script.ending !== undefined) return nodes.choice(readOnlyMoves(context));
    const timeout: Move[] = script.seconds === undefined ? [] : [[{ type: 'timeout' }, play(script.timeout, context)]];
    const others = [...timeout, ...readOnlyMoves(context)];
    return withQuestion(context, (question, inner) => {
      recordText(inner, 'question', question.label);
      if (question.kind === 'choice') {
        const choice = nodes.choice([...question.options.map((option) => choose(inner, option)), ...others]);
        return question.options.reduce((next, option) => nodes.target(LABELS.declared(id, option.id), next), choice);
      }
      return resolve<readonly (string | number)[]>(inner, question.samples, (given, nested) =>
        attempt(
          nested,
          () => answersTo(question, given.map(String), { sources, isMinigame: context.scene.puzzle !== undefined }),
          (answers) => {
            const type = (text: string): Move => [
              { type: 'input', text },
              attempt(
                nested,
                () => scriptForText(question, text, story.words),
                (answer) => play(answer, nested),
              ),
            ];
            const choice = nodes.choice([...answers.map(type), ...others]);
            return isTriedWhole(question) ? choice : nodes.target(LABELS.sampled(id), choice);
          },
        ),
      );
    });
  }

  return { checkArrival, movesAt };
}
