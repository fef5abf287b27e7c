/** Phrases that several of the organiser's pages share. */

import { tr, trn } from "../i18n";

export function playerCount(count: number): string {
  return trn("{count} player", "{count} players", count);
}

export function peopleCount(count: number): string {
  return trn("{count} person", "{count} people", count);
}

export function seatCount(count: number): string {
  return trn("{count} seat", "{count} seats", count);
}

export function connectedCount(count: number): string {
  return trn("{count} connected", "{count} connected", count);
}

/** Under a player's name. */
export function asPart(part: string): string {
  return tr("as {part}", { part });
}
