/** Translation, and the language's way with numbers, lists, dates and order. */

export * from "./locale";
export * from "./rich";
export * from "./translate";
