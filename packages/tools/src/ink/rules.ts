// An `always` rule is an ink expression, so ink's own compiler reads it: each is added to the script as a function.
import { causeOf } from '@emptydesk/core/player';
import type { OpenInkOptions } from '@emptydesk/ink/check';
import { CompileFailure, Failure } from '../failure';
import type { SettingsFile } from '../settings/settings-file';
import type { FileSystem } from '../story/file-system';
import type { CompileEvent } from './ink-file';
import { declaredUnder } from './unknown-names';

const LINES_PER_RULE = 3;
const LINE_END = /\r\n?|\n/;
const UNRESOLVED = /^Unresolved variable: (\S+)/;

type OnEvent = (event: CompileEvent) => void;
type Compile = (source: string, onEvent: OnEvent) => Promise<string>;
type Compiled = Required<Pick<OpenInkOptions, 'invariants'>> & { readonly compiled: string };

interface ScriptText {
  readonly files: FileSystem;
  readonly text: string;
  readonly path: string;
  /** The text is compiled already. */
  readonly isJson: boolean;
  readonly settings: SettingsFile | undefined;
}

interface Rule {
  readonly name: string;
  readonly function: string;
  readonly condition: string;
}

/** `true &&` tells the checker that only a value's truth matters. Brackets would make a list of a single name. */
const sourceOf = ({ function: name, condition }: Rule): string => `
=== function ${name}()
~ temp emptydesk_holds = true && ${condition.replace(/[\r\n]+/g, ' ')}
~ return not emptydesk_holds`;

/** The first error in each rule. Gives nothing if the script has one of its own, which may have caused them. */
function errorsIn({ text, path }: ScriptText, rules: readonly Rule[], error: unknown): Map<Rule, string> | undefined {
  const lastLine = text.split(LINE_END).length;
  const errors = new Map<Rule, string>();
  for (const message of causeOf(error).split('\n')) {
    const [, line, cause = ''] = (message.startsWith(path) && /^:(\d+): (.*)/.exec(message.slice(path.length))) || [];
    const rule = rules[Math.floor((Number(line) - lastLine - 1) / LINES_PER_RULE)];
    if (!rule) return undefined;
    errors.set(rule, errors.get(rule) ?? cause);
  }
  return errors;
}

async function compileWith(
  script: ScriptText & { readonly settings: SettingsFile },
  rules: readonly Rule[],
  compile: Compile,
  onEvent: OnEvent,
): Promise<Compiled> {
  const { files, text, path, settings } = script;
  const events: CompileEvent[] = [];
  let errors: Map<Rule, string> | undefined;
  try {
    const compiled = await compile(text + rules.map(sourceOf).join(''), (event) => void events.push(event));
    events.forEach(onEvent);
    return { compiled, invariants: rules };
  } catch (error) {
    errors = errorsIn(script, rules, error);
    if (!errors) {
      // Without the rules, the script's own errors have their usual words.
      if (!(error instanceof Failure)) await compile(text, onEvent);
      throw error;
    }
  }
  const isDeclared = declaredUnder(files, settings);
  const mistakes: string[] = [];
  for (const [{ name }, cause] of errors) {
    const [, unknown] = UNRESOLVED.exec(cause) ?? [];
    const line = settings.lineOf(['always', name]);
    const rule = `The rule "${name}"`;
    if (unknown === undefined) mistakes.push(`${settings.path}:${line}: ${rule} is not an ink condition. ${cause}`);
    else if (!isDeclared('variables', unknown))
      mistakes.push(`${settings.path}:${line}: ${rule} names "${unknown}", which is no variable, list item or knot.`);
    else {
      const message = `${rule} is not checked in ${path}, since only another script has "${unknown}".`;
      onEvent({ warning: { file: settings.path, line, message } });
    }
  }
  if (mistakes.length > 0) throw new CompileFailure(mistakes.join('\n'));
  return compileWith(
    script,
    rules.filter((rule) => !errors.has(rule)),
    compile,
    onEvent,
  );
}

/** Compiles a script with the rules in its settings. A mistake in one throws a `Failure` with its line there. */
export async function compileWithRules(script: ScriptText, compile: Compile, onEvent: OnEvent): Promise<Compiled> {
  const { text, path, isJson, settings } = script;
  const rules = Object.entries(settings?.settings.always ?? {}).map(
    ([name, condition], index): Rule => ({ name, condition, function: `emptydesk_rule_${index}` }),
  );
  if (!settings || rules.length === 0) return { compiled: await compile(text, onEvent), invariants: [] };
  if (isJson)
    throw new Failure(
      `${settings.path}:${settings.lineOf(['always'])}: Rules are compiled with the script, and ${path} is compiled already. Check its .ink file.`,
    );
  return compileWith({ ...script, settings }, rules, compile, onEvent);
}
