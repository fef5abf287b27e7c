/** The widgets that any screen may use. A form also takes `./forms` and `./fields`. */

export * from "./buttons";
export * from "./Card";
export * from "./Chips";
export * from "./Confirm";
export * from "./Correction";
export * from "./closeDialog";
export * from "./Dialog";
export * from "./Dice";
export * from "./Emblem";
export * from "./events";
export * from "./Fit";
export * from "./Icon";
export * from "./Interrupted";
export * from "./Lazy";
export * from "./lists";
export * from "./Pips";
export * from "./Status";
export * from "./StoredOpener";
export * from "./Story";
export * from "./sound";
export * from "./Table";
export * from "./Tabs";
export * from "./Time";
export * from "./theme";
export * from "./useStillUnderPointer";
export * from "./useWakeLock";
