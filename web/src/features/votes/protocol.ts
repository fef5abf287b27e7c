// Written by `python -m scripts.generate` from the server's models. Do not edit.

export type VoterList = { voters: Array<Array<string>> };
