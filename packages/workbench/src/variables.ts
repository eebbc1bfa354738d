import type { Steering } from '@emptydesk/core/check';
import { h } from '@emptydesk/web/internal';

type Variable = Steering['variables'][number];
type Setter = (id: string, value: Variable['value']) => void;
type Field = HTMLInputElement | HTMLSelectElement;

function fieldFor({ id, value, holds, values }: Variable, set: Setter): Field {
  const attributes = { id: `variable-${id}`, title: holds };
  if (typeof value === 'boolean') {
    const box = h('input', { ...attributes, type: 'checkbox' });
    box.onchange = () => set(id, box.checked);
    return box;
  }
  const field = values
    ? h('select', attributes, ...values.map((each) => new Option(String(each), String(each))))
    : h('input', { ...attributes, type: typeof value === 'number' ? 'number' : 'text' });
  field.onchange = () => set(id, typeof value === 'number' ? Number(field.value) : field.value);
  return field;
}

/** A field for each variable. They are made again only when the story's variables change, so the focus stays put. */
export function createVariables(set: Setter): {
  element: HTMLElement;
  show: (variables: readonly Variable[]) => void;
} {
  const element = h('div', { class: 'variables' });
  let fields: Field[] = [];
  let shape = '';
  /** The field that has been typed in and not yet left. An update from the check must not put its old value back. */
  let unfinished: EventTarget | null = null;
  element.addEventListener('input', ({ target }) => {
    unfinished = target;
  });
  for (const type of ['change', 'focusout']) {
    const finish = (): void => {
      unfinished = null;
    };
    element.addEventListener(type, finish, { capture: true });
  }

  function show(variables: readonly Variable[]): void {
    const wanted = JSON.stringify(variables.map(({ id, holds }) => [id, holds]));
    if (wanted !== shape) {
      shape = wanted;
      fields = variables.map((each) => fieldFor(each, set));
      const rows = variables.map(({ id }, index) => h('label', {}, h('span', {}, id), fields[index]));
      element.replaceChildren(...rows, rows.length > 0 ? '' : 'This story has none.');
    }
    for (const [index, field] of fields.entries()) {
      const value = variables[index]?.value;
      if (field !== unfinished) Object.assign(field, typeof value === 'boolean' ? { checked: value } : { value });
    }
  }

  return { element, show };
}
