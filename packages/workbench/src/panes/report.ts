import type { Fault, Route } from '@emptydesk/core/check';
import type { CheckSummary, DraftStatus, Placed } from '@emptydesk/tools';
import { button, h } from '@emptydesk/web/internal';

/** A longer route is listed beside the game, once it has been played. */
const MAX_ANSWERS = 12;
const LONG_CHECK_SECONDS = 600;
const HEADS: Readonly<Record<CheckSummary['status'], string>> = {
  passed: '✓ Passed',
  failed: '✕ Failed',
  incomplete: '? Incomplete',
};

interface Actions {
  readonly reveal: (place: Partial<Placed> | Fault) => void;
  readonly follow: (fault: Fault) => void;
  readonly allow: (fault: Fault) => void;
  readonly check: (seconds: number) => void;
}

function routeText({ answers, after }: Route): string {
  const own =
    answers.length > MAX_ANSWERS ? `${answers.length} choices in` : `Answers: ${answers.join(', ') || 'none needed'}`;
  return after ? `${own}, after this game of the story before: ${after.answers.join(', ')}` : own;
}

function linesText({ lines }: CheckSummary): string {
  if (!lines) return '';
  const [total, shown, never, undecided] = [lines.total, lines.shown, lines.never, lines.undecided].map((count) =>
    count.toLocaleString('en'),
  );
  const aside = lines.never > 0 ? ' A line that is never shown is not a fault.' : '';
  return `Of ${total} lines of text: ${shown} shown, ${never} never, ${undecided} undecided.${aside}`;
}

/** Fills a list, unless it holds the same things already. A list that is made again loses the focus, and a click. */
function listOf<T>(className: string, heading: string, itemOf: (item: T) => HTMLElement) {
  const list = h('ul', { class: className });
  const title = h('h2', {}, heading);
  const made = new Map<string, HTMLElement>();
  return {
    element: h('div', { hidden: '' }, title, list),
    show(items: readonly T[] = []): void {
      const wanted = items.map((item) => [JSON.stringify(item), item] as const);
      const elements = wanted.map(([key, item]) => made.get(key) ?? itemOf(item));
      made.clear();
      for (const [index, [key]] of wanted.entries()) made.set(key, elements[index] ?? list);
      for (const old of [...list.children]) if (!elements.some((each) => each === old)) old.remove();
      for (const [index, each] of elements.entries())
        if (list.children[index] !== each) list.insertBefore(each, list.children[index] ?? null);
      title.textContent = `${heading} (${items.length})`;
      list.parentElement?.toggleAttribute('hidden', items.length === 0);
    },
  };
}

/** The verdict, and all that the check has to say. */
export function createReport({ reveal, follow, allow, check }: Actions) {
  const head = h('p', { class: 'head' });
  const verdict = h('p', { class: 'verdict' });
  const counts = h('p');
  const longer = button({ hidden: '' }, () => check(LONG_CHECK_SECONDS), 'Check for ten minutes');
  const text = h('pre', { tabindex: 0 });
  const whole = h('details', { hidden: '' }, h('summary', {}, 'The whole report'), text);
  const placeItem = (place: Placed, words: string): HTMLElement =>
    h(
      'li',
      {},
      button({ class: 'place' }, () => reveal(place), words),
    );
  const withPlace = ({ file, line, message }: Placed): string => `${file}${line ? `:${line}` : ''}: ${message}`;

  function faultItem(fault: Fault): HTMLElement {
    const { message, route, kind } = fault;
    const label = kind === 'endless' ? 'Play up to it' : 'Play to it';
    const go = (): void => {
      reveal(fault);
      follow(fault);
    };
    const allowIt = (event: Event): void => {
      event.stopPropagation();
      allow(fault);
    };
    const item = h('li', {}, h('span', {}, message), route ? h('small', {}, routeText(route)) : undefined);
    // A rule is reported at only one of the places that break it, so the rule itself must be changed.
    const meant = fault.rule === undefined && button({ class: 'quiet' }, allowIt, 'I meant this');
    item.append(
      h(
        'div',
        { class: 'bar' },
        button({}, () => {}, route ? label : 'Show it'),
        meant,
      ),
    );
    // A click anywhere on it does what its first button does.
    item.onclick = go;
    return item;
  }

  const errors = listOf<DraftStatus['errors'][number]>('error', 'Errors', (error) => placeItem(error, error.text));
  const faults = listOf('faults', 'Faults', faultItem);
  const warnings = listOf<Placed>('warnings', 'Warnings', (warning) => placeItem(warning, withPlace(warning)));
  const never = listOf<CheckSummary['never'][number]>('never', 'Never shown', ({ reason, lines }) => {
    const [[file = '', [line = 1] = []] = []] = Object.entries(lines);
    const count = Object.values(lines).flat().length;
    return placeItem({ file, line, message: reason }, `${count} ${count === 1 ? 'line' : 'lines'}. ${reason}`);
  });
  const allowed = listOf<CheckSummary['allowed'][number]>('allowed', 'Faults that are meant', (fault) =>
    placeItem(fault, withPlace(fault)),
  );
  const assumed = listOf<string>('assumed', 'Assumed', (sentence) => h('li', {}, sentence));
  const notes = listOf<string>('notes', 'Notes', (sentence) => h('li', {}, sentence));
  errors.element.setAttribute('role', 'alert');

  function show(status: DraftStatus, found: CheckSummary | undefined): void {
    const isBroken = status.errors.length > 0;
    const summary = isBroken ? undefined : found;
    const isDone = summary?.isFinished === true;
    head.textContent = isBroken
      ? '✕ There are errors'
      : isDone
        ? HEADS[summary.status]
        : status.progress
          ? 'Checking…'
          : 'Stopped';
    head.dataset.status = isBroken ? 'failed' : isDone ? summary.status : '';
    verdict.textContent = isBroken
      ? status.draft
        ? 'Until they are mended, the game plays your last working draft.'
        : ''
      : isDone
        ? summary.verdict
        : '';
    counts.textContent = summary ? linesText(summary) : '';
    longer.hidden = !isDone || summary.stopReason !== 'time';
    whole.hidden = !isDone;
    if (text.textContent !== summary?.text) text.textContent = summary?.text ?? '';
    errors.show(status.errors);
    faults.show(summary?.faults);
    warnings.show(summary?.warnings);
    never.show(summary?.never);
    allowed.show(summary?.allowed);
    assumed.show(summary?.assumptions);
    notes.show(isDone ? summary.notes : []);
  }

  const top = h('div', {}, h('div', { role: 'status' }, head, verdict), counts, longer);
  return {
    parts: [top, errors.element, faults.element, assumed.element],
    more: [warnings.element, never.element, allowed.element, notes.element, whole],
    show,
  };
}
