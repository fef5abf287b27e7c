// Written by `python -m scripts.generate` from the server's models. Do not edit.

export type NewspaperPage = { articles: Array<Record<string, unknown>>; next: number | null };
