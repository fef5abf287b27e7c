// Written by `python -m scripts.generate` from the server's models. Do not edit.

export type Run = { first: number; last: number; reason: string | null; round: number | null };
