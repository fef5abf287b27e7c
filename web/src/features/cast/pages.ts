/** Loaded only in a game that has a cast. */

export { Letters } from "../messages/Letters";
export { CastPage } from "./CastPage";
export { OwnPage } from "./OwnPage";
