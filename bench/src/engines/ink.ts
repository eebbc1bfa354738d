import { Compiler } from 'inkjs/full';
import { type Contender, DIG, dig, LOW_SANITY, MENUS, menuText, NAME, REST, rest, STREET, statLines } from '../script';

const changing = (amounts: typeof DIG): string => `
  ~ memory = MIN(100, MAX(0, memory + ${amounts.memory}))
  ~ sanity = MIN(100, MAX(0, sanity + ${amounts.sanity}))
  ${statLines(amounts).join('\n').replace(/[[\]]/g, '\\$&')}`;

const story = new Compiler(`
VAR name = "${NAME}"
VAR memory = 100
VAR sanity = 100
-> hub
=== hub
${MENUS.hub.label}
+ [Dig]
  ${dig('{name}')} ${changing(DIG)}
  -> hub
+ [Rest]
  ${rest('{name}')} ${changing(REST)}
  -> hub
+ [Leave] -> street
=== street
${MENUS.street.label}
+ [Left]
  ${STREET[0]}
+ [Right]
  ${STREET[1]}
- ${MENUS.night.label}
+ [Yes]
  ENDING: {sanity < ${LOW_SANITY}:KEEP|TRADE}
+ [No]
  ENDING: FORGET
- -> END
`).Compile();

/** An ink story holds its own state, so a game is only the text of its last turn. */
export const ink: Contender<string> = {
  name: 'inkjs',
  start() {
    story.ResetState();
    return story.ContinueMaximally();
  },
  choose(_, position) {
    story.ChooseChoiceIndex(position);
    return story.ContinueMaximally();
  },
  save: () => story.state.ToJson(),
  load(save) {
    story.state.LoadJson(save);
    return '';
  },
  read(text) {
    const lines = text.trim().split('\n');
    const last = menuText(
      lines.pop() ?? '',
      story.currentChoices.map((choice) => choice.text),
    );
    const value = (name: string): number => Number(story.variablesState.$(name));
    return { lines: [...lines, last], memory: value('memory'), sanity: value('sanity') };
  },
};
