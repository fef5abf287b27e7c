// Written by `python -m scripts.generate` from the server's models. Do not edit.

export type Admitted = { kind: "organiser" };
export type Found = { kind: "prop" | "tag"; seats: Array<KnownSeat> };
export type Joined = { kind: "seat"; game: string; seat: string; name: string; role: "player" | "gm" | "screen"; faction: PrintedBanner | null; code: string };
export type KnownSeat = { kind: "seat"; game: string; seat: string; name: string; role: "player" | "gm" | "screen"; faction: PrintedBanner | null };
export type Opened = KnownSeat | Poster | Found | Admitted;
export type Poster = { kind: "poster"; game: string; ended: boolean; faction: PrintedBanner };
export type PrintedBanner = { name: string; colour: string; emblem: string; motto: string };
export type Session = { organiser: boolean; device: SignedIn | null; local: boolean; terminal: boolean; window: boolean; seats: Array<KnownSeat> };
export type SignedIn = { name: string; powers: "door" | "full"; game: string | null };
