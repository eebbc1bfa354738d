/** Lets the browser draw the page and handle input. */
export const nextTask = (): Promise<void> => new Promise((resolve) => setTimeout(resolve));
