// Written by `python -m scripts.generate` from the server's models. Do not edit.

export type OwnUpload = { file: string; width?: number; height?: number; title?: string };
