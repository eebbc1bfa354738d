/** The sources of the pages in `fixtures/`, which release 0.2.0 exported. */
export const PIER = {
  name: 'main.ink',
  page: 'pier-0.2.0.html.gz',
  source: `# title: The Pier
The ferry is late tonight.
* [Wait] You wait under the lamp.
- * [Wait] The lamp goes out at last.
- * [Board] You sail.
- -> END
`,
};

export const INN = {
  name: 'story.mjs',
  page: 'inn-0.2.0.html.gz',
  source: `export default ({ story, talk, ending, goTo }) => story({ id: 'inn', title: 'The Inn', start: 'a', scenes: {
  a: talk('The inn is late tonight.', { Wait: [] }, 'You wait under the lamp.', { Sit: [] }, 'The lamp goes out at last.', { Board: goTo('end') }),
  end: ending('End', 'You sleep.') } });
`,
};
