// Random ink scripts that are rich in what a save can confuse, and random edits to them.
import { random } from '../../core/src/engine/random';

const KNOTS = ['a', 'b', 'c'];
const LABELS = ['Yes', 'No', 'Wait'];

/**
 * A line is `{ text, role, menu? }`. It keeps its `id` through edits, and a choice knows its `menu`. In `text`, prose
 * is a word that starts with W. If the script `isRepetitive`, there are only three such words.
 */
export function scriptWriter(seed) {
  const draw = random(String(seed), 'edits');
  const below = (count) => Math.floor(draw() * count);
  const pick = (items) => items[below(items.length)];
  const any = (...makers) => pick(makers)();
  const times = (count, make) => Array.from({ length: count }, make).flat();
  const isRepetitive = draw() < 0.25;
  let serial = 0;
  const fresh = () => `W${++serial}x`;
  const word = () => (isRepetitive ? `Wsame${below(3)}` : fresh());
  const line = (role, text, more) => ({ id: ++serial, role, text, ...more });
  const counted = [...KNOTS, 'side', 'c.inner', 'a.top'];

  const condition = () =>
    any(
      () => pick(['flag', 'not flag', 'bag ? red', 'told()', 'CHOICE_COUNT() == 1', 'name == "Ann"']),
      () => `n ${pick(['<', '==', '>='])} ${below(3)}`,
      () => `${pick(counted)} ${pick(['>', '==', '<', '% 2 =='])} ${below(4)}`,
      () => `TURNS_SINCE(-> ${pick(counted)}) ${pick(['==', '>'])} ${below(3)}`,
      () => `TURNS() > ${below(6)}`,
    );
  const prose = () =>
    line(
      'prose',
      any(
        word,
        word,
        word,
        () => `${word()} {n} {bag}`,
        () => `${word()} <>`,
        () => `${word()} # ${word()}`,
        () => `${word()} {${pick(counted)}}`,
        () => `{${pick(counted)} > ${below(3)}: ${word()}|${word()}}`,
      ),
    );
  const effect = (isNested) =>
    line(
      'logic',
      any(
        () => `~ n = (n + ${1 + below(2)}) % 4`,
        () =>
          pick([
            '~ flag = not flag',
            '~ raise(n)',
            '~ n = RANDOM(0, 3)',
            '~ bag = LIST_INVERT(bag)',
            '~ name = "{alias()}"',
          ]),
        () => `~ bag ${pick(['+=', '-='])} ${pick(['red', 'green'])}`,
        () => `~ way = -> ${pick([...KNOTS, 'a.top'])}`,
        () => `{${pick(['&', '!', ''])}${word()}|${word()}|${word()}}`,
        () => `{${condition()}:\n${word()}\n~ flag = true\n- else:\n~ n = ${below(3)}\n}`,
        () => `{cycle:\n- ${word()}\n- ${word()}\n~ n = ${below(3)}\n}`,
        () => `{${condition()}: ${word()}}`,
        ...times(isNested ? 0 : 3, () => () => `-> side(${pick(['1', '1', 'n'])}) ->`),
      ),
    );
  const filler = (isNested) => times(below(3), () => any(prose, () => effect(isNested)));
  const onward = () => line('divert', `-> ${pick([...KNOTS, ...KNOTS, 'way', 'a.top', 'c.inner'])}`);

  function choice(depth, menu, isSure) {
    const label = draw() < 0.6 ? pick(LABELS) : word();
    const text = pick([
      `[${label}]`,
      `[${label}]`,
      label,
      `${label}[ {n}] ${word()}`,
      `[${label} {&${word()}|${word()}}]`,
    ]);
    const mark = (isSure || draw() < 0.5 ? '+' : '*').repeat(depth);
    const test = !isSure && draw() < 0.3 ? `{${condition()}} ` : '';
    return line('choice', `${mark} ${test}${text}`, { menu, depth });
  }

  function menu(depth, isNested) {
    const id = ++serial;
    const isPlain = draw() < 0.4;
    const body = () => [
      ...filler(isNested),
      ...(depth === 1 && draw() < 0.15 ? menu(2, isNested) : []),
      ...(!isNested && draw() < 0.25 ? [onward()] : []),
    ];
    const choices = isPlain
      ? ['Yes', 'No'].flatMap((label) => [
          line('choice', `${'+'.repeat(depth)} [${label}]`, { menu: id, depth }),
          prose(),
        ])
      : [...times(below(3), () => [choice(depth, id), ...body()]), choice(depth, id, true), ...body()];
    const all = [line('prose', word()), ...choices, line('gather', '- '.repeat(depth))];
    return all.map((each) => (depth === 1 ? { ...each, block: id } : each));
  }

  const fixed = (...texts) => texts.map((text) => line('fixed', text));
  const scene = (...head) => [
    ...fixed(...head),
    line('start', `~ temp here = ${below(3)}`),
    ...filler(),
    ...(draw() < 0.2 ? [line('logic', '<- extra')] : []),
    ...times(1 + below(2), () => [...menu(1), ...filler()]),
    line('prose', `${word()} {here}`),
    onward(),
  ];
  const lines = [
    ...['VAR flag = false', 'VAR n = 0', 'VAR name = "Bo"', 'VAR way = -> b', 'LIST bag = red, green, (blue)'].map(
      (text) => line('global', text),
    ),
    ...fixed('-> a'),
    ...scene('== a', '~ n = n', '- (top)'),
    ...scene('== b'),
    ...scene('== c'),
    ...scene('= inner'),
    ...fixed('== extra'),
    choice(1, 0),
    onward(),
    ...fixed('== side(was)'),
    ...menu(1, true),
    ...fixed('{was}', '->->', '== function raise(ref x)', '~ x = MIN(x + 1, 3)', '== function told()'),
    ...fixed('~ flag = not flag', '~ return flag', '== function alias()'),
    line('global', 'Ann'),
  ];

  const indexes = (all, ...roles) => all.flatMap(({ role }, index) => (roles.includes(role) ? index : []));
  const insert = (all, added) =>
    all.toSpliced(pick(indexes(all, 'prose', 'logic', 'start', 'gather')) + 1, 0, ...added);
  const remove = (all, ...roles) => all.toSpliced(pick(indexes(all, ...roles)), 1);
  const rewrite = (all, roles, change) => {
    const at = pick(indexes(all, ...roles));
    return all.with(at, { ...all[at], text: change(all[at].text) });
  };
  const reword = (text) => text.replace(/\b(W\w+|Yes|No|Wait)\b/g, fresh);
  const replaceAll = (all, from, to) => all.map((each) => ({ ...each, text: each.text.replace(from, to) }));
  const someBlock = (all) => pick(all.filter(({ block }) => block)).block;

  const proseEdits = [
    (all) => rewrite(all, ['prose', 'choice', 'logic'], reword),
    (all) => all.map((each) => (draw() < 0.5 ? { ...each, text: reword(each.text) } : each)),
    (all) => all.flatMap((each) => (['logic', 'start'].includes(each.role) ? [line('prose', fresh()), each] : each)),
    (all) => insert(all, [{ ...prose(), text: reword(prose().text) }]),
    (all) => remove(all, 'prose'),
    (all) => rewrite(all, ['choice'], (text) => text.replace(/ \[(\w+)\]$/, ' $1')),
  ];
  const logicEdits = [
    (all) => insert(all, [effect(true)]),
    (all) => insert(all, [line('logic', '-> side(1) ->')]),
    (all) => remove(all, 'logic'),
    (all) => remove(all, 'choice'),
    (all) =>
      rewrite(all, ['logic', 'choice', 'start'], (text) => text.replace(/(?<= )\d\b/, (n) => (Number(n) + 1) % 4)),
    (all) => rewrite(all, ['divert'], () => onward().text),
    (all) =>
      rewrite(all, ['choice'], (text) =>
        text.replace(/^[*+]+/, (mark) => (mark[0] === '*' ? '+' : '*').repeat(mark.length)),
      ),
    (all) => {
      const at = pick(indexes(all, 'choice'));
      return all.toSpliced(at, 0, choice(all[at].depth, all[at].menu));
    },
    (all) => {
      const block = someBlock(all);
      return all.toSpliced(
        all.findIndex((each) => each.block === block),
        0,
        ...menu(1, true),
      );
    },
    (all) => {
      const block = someBlock(all);
      const copy = all
        .filter((each) => each.block === block)
        .map((each) => line(each.role, each.text.replace(/W\d+x/g, fresh), { menu: -each.menu, depth: each.depth }));
      return all.toSpliced(
        all.findIndex((each) => each.block === block),
        0,
        ...copy,
      );
    },
    (all) => {
      const block = someBlock(all);
      return all.filter((each) => each.block !== block);
    },
    (all) => {
      const at = pick(indexes(all, 'start'));
      const temp = line('logic', `~ temp price${serial} = ${pick(['3', 'n + 1'])}`);
      const use = all.findIndex(({ role }, index) => role === 'choice' && index > at);
      return all.toSpliced(use + 1, 0, line('prose', `{${temp.text.split(' ')[2]}}`)).toSpliced(at, 0, temp);
    },
    (all) =>
      replaceAll(
        all,
        ...pick([
          ['VAR n = 0', 'VAR n = 1'],
          ['VAR flag = false', 'VAR flag = true'],
          [', (blue)', ''],
          ['= red, green', '= green, red'],
          [/^Ann$/, 'Eve'],
          [/\bflag\b/g, 'sign'],
        ]),
      ),
  ];
  return {
    lines,
    isRepetitive,
    below,
    editProse: (all) => pick(proseEdits)(all),
    editLogic: (all) => pick(logicEdits)(all),
  };
}
