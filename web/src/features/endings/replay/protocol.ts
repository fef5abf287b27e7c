// Written by `python -m scripts.generate` from the server's models. Do not edit.

export type Frame = { at: number; lines: Array<string>; notable: boolean; put: Array<Record<string, unknown>>; drop: Array<Record<string, unknown>> };
export type ReplayFrames = { format: number; frames: Array<Frame> };
