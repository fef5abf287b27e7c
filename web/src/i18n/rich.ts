/** Messages with markup. A place can hold an element, and words can stand in `<b>` or `<a>`. */

import { type ComponentChildren, cloneElement, h, type VNode } from "preact";
import { number } from "./locale";
import { type Given, lookUp, type PlaceNames } from "./translate";

type Tags<M> = M extends `${string}</${infer Tag}>${infer Rest}` ? Tag | Tags<Rest> : never;
/** Any other tag is given an empty element, such as `a: <a href="/" />`, to put its words in. */
type Names<M> = PlaceNames<M> | Exclude<Tags<M>, "b" | "em">;
type Places = Record<string, ComponentChildren>;

/** Only the message is read for tags and places, so whatever fills a place stays text. */
function children(message: string, places: Places = {}): ComponentChildren[] {
  return message.split(/(\{\w+\}|<\w+>.*?<\/\w+>)/).map((part, index) => {
    if (index % 2 === 0) return part;
    const [, tag, inner = ""] = part.match(/^<(\w+)>(.*)</) ?? [];
    if (tag) {
      const empty = (places[tag] as VNode) ?? h(tag === "em" ? "em" : "b", null);
      return cloneElement(empty, null, children(inner, places));
    }
    const value = places[part.slice(1, -1)];
    return typeof value === "number" ? number(value) : value;
  });
}

export function rich<M extends string>(
  message: M,
  ...[places]: Given<Names<M>, ComponentChildren>
): ComponentChildren {
  return children(lookUp(message), places);
}

export function richn<M extends string>(
  one: string,
  many: M,
  count: number,
  ...[places]: Given<Exclude<Names<M>, "count">, ComponentChildren>
): ComponentChildren {
  return children(lookUp(one, many, count), { count, ...places });
}
