import type { Steering } from '@emptydesk/core/check';
import { h } from '@emptydesk/web/internal';

type Variable = Steering['variables'][number];
type Setter = (id: string, value: Variable['value']) => void;
type Field = HTMLInputElement | HTMLSelectElement;

function fieldFor({ id, value, holds, values }: Variable): Field {
  const attributes = { id: `variable-${id}`, title: holds };
  if (typeof value === 'boolean') return h('input', { ...attributes, type: 'checkbox' });
  if (values) return h('select', attributes, ...values.map((each) => new Option(String(each), String(each))));
  return h('input', { ...attributes, type: typeof value === 'number' ? 'number' : 'text' });
}

/** A field for each variable. They are made again only when the story's variables change, so the focus stays put. */
export function createVariables(set: Setter, refuse: (message: string) => void) {
  const element = h('div', { class: 'variables' });
  let fields: Field[] = [];
  let shown: readonly Variable[] = [];
  let shape = '';
  /** The field that has been typed in and not yet left. An update from the check must not put its old value back. */
  let unfinished: Field | undefined;

  /** Sets the variable of that field, if there is one. Gives whether it held a value. */
  function finish(): boolean {
    const field = unfinished;
    const variable = field && shown[fields.indexOf(field)];
    unfinished = undefined;
    if (!field || !variable) return true;
    const { id, value } = variable;
    const isBlank = typeof value === 'number' && field.value.trim() === '';
    if (isBlank) refuse(`"${id}" needs a number.`);
    else if (typeof value === 'boolean') set(id, 'checked' in field && field.checked);
    else set(id, typeof value === 'number' ? Number(field.value) : field.value);
    return !isBlank;
  }

  element.addEventListener('input', ({ target }) => {
    unfinished = fields.find((field) => field === target);
  });
  for (const type of ['change', 'focusout']) element.addEventListener(type, finish);

  function show(variables: readonly Variable[]): void {
    shown = variables;
    const wanted = JSON.stringify(variables.map(({ id, holds }) => [id, holds]));
    if (wanted !== shape) {
      shape = wanted;
      fields = variables.map((each) => fieldFor(each));
      const rows = variables.map(({ id }, index) => h('label', {}, h('span', {}, id), fields[index]));
      element.replaceChildren(...rows, rows.length > 0 ? '' : 'This story has none.');
    }
    for (const [index, field] of fields.entries()) {
      const value = variables[index]?.value;
      if (field !== unfinished) Object.assign(field, typeof value === 'boolean' ? { checked: value } : { value });
    }
  }

  return { element, show, finish, isUnfinished: (): boolean => unfinished !== undefined };
}
