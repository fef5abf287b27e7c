/** A message is written in English, as one literal, with a name for each place: `{faction}`. */

import Tannin from "tannin";
import { number } from "./locale";

type Catalogue = ConstructorParameters<typeof Tannin>[0][string];

declare global {
  /** Each chunk adds its own as it loads: see plugins/languages.js. */
  var TRANSLATIONS: Catalogue | undefined;
}

export type PlaceNames<M> = M extends `${string}{${infer Name}}${infer Rest}`
  ? Name | PlaceNames<Rest>
  : never;
/** The last argument: a value for each of these names, or nothing if there are none. */
export type Given<Names extends string, V = string | number> = [Names] extends [never]
  ? []
  : [places: Record<Names, V>];
type Places = Record<string, string | number>;

globalThis.TRANSLATIONS ??= {} as Catalogue;
globalThis.TRANSLATIONS[""] ??= { plural_forms: "plural=n != 1" } as Catalogue[""];
const gettext = new Tannin({ messages: globalThis.TRANSLATIONS });

export function lookUp(one: string, many?: string, count?: number): string {
  return gettext.dcnpgettext("messages", undefined, one, many, count && Math.abs(count));
}

/** What goes in a place is never read for places itself. */
function filled(message: string, places: Places = {}): string {
  return message.replace(/\{(\w+)\}/g, (place, name) => {
    const value = places[name] ?? place;
    return typeof value === "number" ? number(value) : value;
  });
}

/** The message in the page's language, with its places filled. */
export function tr<M extends string>(message: M, ...[places]: Given<PlaceNames<M>>): string {
  return filled(lookUp(message), places);
}

/** Like `tr`, for words that mean one thing here and another elsewhere. */
export function trc<M extends string>(
  _context: string,
  message: M,
  ...[places]: Given<PlaceNames<M>>
): string {
  return filled(lookUp(message), places);
}

/** Like `tr`, in the form that the language has for `count`, which fills `{count}`. */
export function trn<M extends string>(
  one: string,
  many: M,
  count: number,
  ...[places]: Given<Exclude<PlaceNames<M>, "count">>
): string {
  return filled(lookUp(one, many, count), { count, ...places });
}
