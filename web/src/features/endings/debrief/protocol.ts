// Written by `python -m scripts.generate` from the server's models. Do not edit.

export type Account = { format: number; title: string; ruleset: string; premise: string; began: number | null; length: number; players: number; rounds: number; ending: End | null; shared: boolean; for_gms: boolean; flags: Record<string, Flag>; chapters: Array<Chapter>; clocks: Array<ClockPlot>; stocks: Stocks; bonds: Array<Bond>; with_favours: boolean; harms_are: string | null; harms: Array<Harm>; goals: Array<ToldGoal>; goals_withheld: number };
export type Bond = { giver: string; taker: string; count: number; words: string; deeds: Array<Deed> };
export type Chapter = { round: number; season: string; summary: string; beats: Array<ToldBeat>; untold: number };
export type ClockPlot = { points: Array<[number, number]>; by_round: Array<number>; peak: number; trough: number; id: string; name: string; segments: number; hidden: boolean };
export type Deed = { round: number; giver: string; taker: string; text: string };
export type End = { title: string; text: string; epilogue: Array<string> };
export type Flag = { name: string; colour: string; emblem: string };
export type Harm = { round: number; text: string; cause: string; faction: string | null; healed_in: number | null };
export type PartGoal = { part: string; goal: string };
export type Row = { faction: string; series: Array<Series>; crews: Array<Row> };
export type Series = { points: Array<[number, number]>; by_round: Array<number>; peak: number; trough: number };
export type Stocks = { measures: Array<string>; rows: Array<Row> };
export type ToldBeat = { topic: string; title: string; text: string; faction: string | null; dice: Array<number>; tone: "plain" | "good" | "grave" };
export type ToldGoal = { faction: string; text: string; parts: Array<PartGoal>; met: boolean | null; revealed: boolean };
