/** What the page keeps in an entry of the browser's history. */
interface Entry {
  /** The story that is being played. */
  readonly emptydesk?: string;
  /** The entry before this one is the title screen. */
  readonly followsTitle?: boolean;
}

/** Gives a game an entry of its own after the title screen's, so that Back leads there and a reload stays in the game. */
export function openHistory() {
  const entry = (): Entry => history.state ?? {};
  let shown: string | undefined;

  function record(story: string | undefined): void {
    const { followsTitle } = entry();
    shown = story;
    // A frame shares the host page's history, and has no business adding to it.
    if (story === undefined || followsTitle || window !== top)
      history.replaceState({ emptydesk: story, followsTitle }, '');
    else {
      history.replaceState({}, '');
      history.pushState({ emptydesk: story, followsTitle: true }, '');
    }
  }

  /** Calls `open` with the story that Back or Forward has led to, or with nothing for the title screen. */
  function onMove(open: (story: string | undefined) => void): void {
    addEventListener('popstate', () => {
      const { emptydesk: story, followsTitle } = entry();
      if (story !== shown) open(story);
      // The player had quit to the title screen already, so this Back is meant to leave.
      else if (story === undefined && !followsTitle) history.back();
    });
  }

  return { playing: (): string | undefined => entry().emptydesk, record, onMove };
}
