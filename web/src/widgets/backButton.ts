/**
 * Makes the browser's Back button close the foremost dialog, where it would leave the game.
 *
 * Opening a dialog adds an entry to the history. Closing it any other way leaves that entry for the
 * next dialog, since `history.back()` is asynchronous and would race with whatever the user does next.
 */

const OVER = "dialog";
const UNDER = "under a dialog";

const closers: (() => void)[] = [];

export function handleBack(): void {
  window.addEventListener("popstate", ({ state }) => {
    if (state !== UNDER) return;
    const [close, beneath] = [...closers].reverse();
    if (!close) return history.back(); // The user meant to leave, and met a spare entry.
    close();
    if (beneath) addEntry();
  });
}

/** Returns the function to call once the dialog has closed. */
export function closeOnBack(close: () => void): () => void {
  closers.push(close);
  if (history.state !== OVER) addEntry();
  return () => closers.splice(closers.indexOf(close), 1);
}

function addEntry(): void {
  history.replaceState(UNDER, "");
  history.pushState(OVER, "");
}
