// Written by `python -m scripts.generate` from the server's models. Do not edit.

export type CastMember = { seat: string; name: string; part: string | null; public: string; faction: string; groups: Array<string> };
export type CastPage = { members: Array<CastMember>; next: number | null };
