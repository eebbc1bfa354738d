import type { Story } from '@emptydesk/core/authoring';
import type { Always } from '@emptydesk/core/check';
import { isFields } from '@emptydesk/core/formats';
import { causeOf } from '@emptydesk/core/player';
import { CompileFailure, Failure } from '../../failure';
import type { SettingsFile } from '../../settings/settings-file';
import { ruleFrom } from './rule-expression';

/** By story, the rules in a settings file. One that fits no story of the file is a mistake. */
function rulesInSettings(file: SettingsFile | undefined, stories: readonly Story[]): Map<string, Always> {
  const rules = new Map(stories.map(({ id }): [string, Always] => [id, {}]));
  const mistakes = Object.entries(file?.settings.always ?? {}).flatMap(([name, condition]) => {
    const causes = stories.flatMap(({ id, variables, scenes }) => {
      try {
        const rule = ruleFrom(condition, { variables: Object.keys(variables), scenes: Object.keys(scenes) });
        rules.set(id, { ...rules.get(id), [name]: rule });
        return [];
      } catch (error) {
        return causeOf(error);
      }
    });
    return causes.length < stories.length
      ? []
      : `${file?.path}:${file?.lineOf(['always', name])}: The rule "${name}" ${causes[0]}`;
  });
  if (mistakes.length > 0) throw new CompileFailure(mistakes.join('\n'));
  return rules;
}

/**
 * Gives each story's rules: those in its settings, and those that its file exports as `always`. In that, the rules for
 * just one story stand under its id.
 */
export function rulesOf(
  path: string,
  stories: readonly Story[],
  exported: unknown,
  settings: SettingsFile | undefined,
): (story: string) => Always {
  if (exported !== undefined && !isFields(exported))
    throw new Failure(`${path}: "always" should be like { 'Never in debt': ({ coins }) => coins >= 0 }.`);
  const inSettings = rulesInSettings(settings, stories);
  const isGroup = ([name, value]: [string, unknown]): boolean => isFields(value) && inSettings.has(name);
  return (story) => {
    const own = Object.entries(exported ?? {}).flatMap((entry) => {
      if (!isGroup(entry)) return [entry];
      return entry[0] === story ? Object.entries(entry[1] ?? {}) : [];
    });
    const all = [...own, ...Object.entries(inSettings.get(story) ?? {})];
    const [repeated] = all.find(([name], index) => all.findIndex(([other]) => other === name) < index) ?? [];
    if (repeated !== undefined) throw new RangeError(`Two rules are called "${repeated}". Rename one.`);
    // The check refuses any that is not a function.
    return Object.fromEntries(all) as Always;
  };
}
