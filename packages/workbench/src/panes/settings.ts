import type { CheckSummary, Settings, SettingsChange } from '@emptydesk/tools';
import { button, h } from '@emptydesk/web/internal';

type Pairs = readonly (readonly [name: string, value: string])[];
type Values = NonNullable<Settings['variables']>[string];

const VERDICTS: Readonly<Record<CheckSummary['rules'][number]['verdict'], string>> = {
  holds: '✓ holds',
  'holds-for-samples': '✓ holds for what was tried',
  broken: '✕ broken',
  undecided: '? undecided',
};

const namesIn = (text: string): string[] => text.split(/[\s,]+/).filter(Boolean);
const valuesText = (values: Values): string =>
  [values]
    .flat()
    .map((value) => JSON.stringify(value))
    .join(', ');

/** Values between commas. A word needs quotes only if it has a comma, or looks like a number. */
function valuesIn(text: string): Values {
  return (text.match(/"[^"]*"|[^,\s][^,]*/g) ?? []).map((part) => {
    const word = part.trim();
    if (word === 'true' || word === 'false') return word === 'true';
    return /^-?\d+(\.\d+)?$/.test(word) ? Number(word) : word.replace(/^"(.*)"$/, '$1');
  });
}

/** Rows of a name and a value, to which the author can add. A row whose value is emptied is dropped. */
function createPairs(
  legend: string,
  labels: readonly [name: string, value: string],
  examples: readonly [string, string],
  add: string,
) {
  const rows = h('div');
  const rowOf = ([name, value]: Pairs[number]): HTMLElement =>
    h(
      'div',
      { class: 'pair' },
      ...[name, value].map((text, index) =>
        h('input', { value: text, 'aria-label': labels[index] ?? '', placeholder: examples[index] ?? '' }),
      ),
      h('small'),
    );
  const addRow = (): void =>
    rows
      .appendChild(rowOf(['', '']))
      .querySelector('input')
      ?.focus();
  return {
    element: h('fieldset', {}, h('legend', {}, legend), rows, button({ class: 'quiet' }, addRow, add)),
    show: (pairs: Pairs): void => rows.replaceChildren(...pairs.map(rowOf)),
    read: (): Pairs =>
      [...rows.children].flatMap((row) => {
        const [name = '', value = ''] = [...row.querySelectorAll('input')].map((input) => input.value.trim());
        return value === '' ? [] : [[name || value, value] as const];
      }),
    annotate(textFor: (name: string) => string): void {
      for (const row of rows.children)
        row.querySelector('small')?.replaceChildren(textFor(row.querySelector('input')?.defaultValue ?? ''));
    },
  };
}

/** The form for `emptydesk.json`. It starts from what the check has guessed. */
export function createSettings(onChange: (change: SettingsChange) => void, save: HTMLElement | undefined) {
  const entries = h('input', { placeholder: 'None: it is played from the top' });
  const once = h('input');
  const variables = createPairs(
    'Variables that your game sets',
    ['Variable', 'Its values'],
    ['met_ana', 'true, false'],
    'Add a variable',
  );
  const externals = createPairs(
    'Results of EXTERNAL functions',
    ['Function', 'Its results'],
    ['mood', '0, 1, 2'],
    'Add a function',
  );
  const rules = createPairs(
    'Rules that must always hold',
    ['Name of the rule', 'Condition'],
    ['Never in debt', 'coins >= 0'],
    'Add a rule',
  );
  const meant = h('fieldset');
  const game = h(
    'details',
    {},
    h('summary', {}, 'If the script is part of a Unity or Godot game'),
    h('label', {}, 'Knots that the game starts at', entries),
    h('label', {}, 'Knots that it starts at only once', once),
    variables.element,
    externals.element,
  );
  const form = h(
    'form',
    {},
    h('h2', {}, 'Rules and assumptions'),
    rules.element,
    game,
    meant,
    h('div', { class: 'bar' }, h('button', {}, 'Apply'), save),
  );
  let shown = '';
  let isEdited = false;
  let before: Settings = {};

  form.oninput = () => {
    isEdited = true;
  };
  form.onsubmit = (event) => {
    event.preventDefault();
    isEdited = false;
    const orNull = <T extends object>(value: T): T | null => (Object.keys(value).length > 0 ? value : null);
    const byName = (pairs: Pairs): Record<string, Values> =>
      Object.fromEntries(pairs.map(([name, text]) => [name, valuesIn(text)]));
    const kept = [...meant.querySelectorAll('input')].map(({ checked }) => checked);
    const allow = orNull((before.allow ?? []).filter((_, index) => kept[index]));
    const always = orNull(Object.fromEntries(rules.read()));
    // An empty list is kept where there were entries, since it says that there are none to guess.
    const named = entries.value.trim() === '' && !before.entries ? null : namesIn(entries.value);
    const ofGame = {
      entries: named,
      once: orNull(namesIn(once.value)),
      variables: orNull(byName(variables.read())),
      externals: orNull(byName(externals.read())),
    };
    onChange({ always, allow, ...(!game.hidden && ofGame) });
  };

  function show(settings: Settings, check: CheckSummary | undefined, isInk: boolean): void {
    const guesses = check?.guesses ?? {};
    const merged: Settings = {
      ...guesses,
      ...settings,
      variables: { ...guesses.variables, ...settings.variables },
      externals: { ...guesses.externals, ...settings.externals },
    };
    const pairsOf = (values: Settings['variables'] = {}): Pairs =>
      Object.entries(values).map(([name, each]) => [name, valuesText(each)]);
    game.hidden = !isInk;
    if (JSON.stringify(merged) !== shown && !isEdited) {
      shown = JSON.stringify(merged);
      before = { ...merged, allow: Array.isArray(merged.allow) ? merged.allow : [] };
      entries.value = [merged.entries ?? []].flat().join(', ');
      once.value = [merged.once ?? []].flat().join(', ');
      variables.show(pairsOf(merged.variables));
      externals.show(pairsOf(merged.externals));
      rules.show(Object.entries(merged.always ?? {}));
      const boxes = (before.allow ?? []).map((each) =>
        h(
          'label',
          { class: 'tick' },
          h('input', { type: 'checkbox', checked: '' }),
          `${each?.kind} in ${each?.scene ?? each?.file ?? 'any place'}`,
        ),
      );
      meant.replaceChildren(h('legend', {}, 'Faults that are meant'), ...boxes);
      meant.hidden = boxes.length === 0;
      game.open ||= entries.value !== '' || Object.keys({ ...merged.variables, ...merged.externals }).length > 0;
    }
    rules.annotate((name) => {
      const verdict = check?.rules.find((rule) => rule.name === name)?.verdict;
      return verdict ? VERDICTS[verdict] : '';
    });
  }

  return { element: form, show };
}
