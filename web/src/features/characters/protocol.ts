// Written by `python -m scripts.generate` from the server's models. Do not edit.

export type TagLookup = { sheet: string; key: string };
