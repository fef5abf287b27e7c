import type { ComponentChildren } from "preact";
import { type GameClient, useStored } from "../connection";
import type { Announcement } from "../features/attention/announcements";

/** A card on the Now page. */
export interface NowCard {
  id: string;
  card: ComponentChildren;
  /** True if it waits for someone else, so that it is not counted on this player's tab. */
  answered?: boolean;
}

/** Something that has happened. It stays on the page until it is dismissed. */
export interface Alert extends NowCard {
  at: number;
}

/** What one feature puts on the Now page, from the top down. */
export interface NowSection {
  /** These can be answered even while the game is stopped. */
  top?: (client: GameClient) => NowCard[];
  /** Above the game's own moves, and below them. */
  first?: (client: GameClient) => NowCard[];
  room?: (client: GameClient) => NowCard[];
  alerts?: (client: GameClient) => Alert[];
  /** Said aloud on any page, as each comes. */
  announcements?: (client: GameClient) => Announcement[];
}

/** The ids of what this player has dismissed. */
export function useDismissed() {
  return useStored<string[]>("dismissed", []);
}

type Draw<T> = (each: T) => ComponentChildren;

export function cardsOf<T extends { id: string }>(
  some: T[],
  draw: Draw<T>,
  answered?: (each: T) => boolean,
): NowCard[] {
  return some.map((each) => ({ id: each.id, card: draw(each), answered: answered?.(each) }));
}

export function alertsOf<T extends { id: string; at: number }>(
  some: T[],
  draw: Draw<T>,
  when = (each: T) => each.at,
): Alert[] {
  return some.map((each) => ({ id: each.id, at: when(each), card: draw(each) }));
}
