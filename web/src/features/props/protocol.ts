// Written by `python -m scripts.generate` from the server's models. Do not edit.

export type PropLookup = { key: string; name: string; teaser: string; use: "once" | "faction" | "always" };
