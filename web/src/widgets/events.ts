/** Each returns the function that undoes it, so that an effect can return that. */

export function listen<E extends Event>(
  target: EventTarget,
  types: string[],
  handler: (event: E) => void,
  capture = false,
): () => void {
  const listener = handler as EventListener;
  for (const type of types) target.addEventListener(type, listener, capture);
  return () => {
    for (const type of types) target.removeEventListener(type, listener, capture);
  };
}

export function delay(ms: number, work: () => void): () => void {
  const timer = setTimeout(work, ms);
  return () => clearTimeout(timer);
}

export function repeat(everyMs: number, work: () => void): () => void {
  const timer = setInterval(work, everyMs);
  return () => clearInterval(timer);
}
