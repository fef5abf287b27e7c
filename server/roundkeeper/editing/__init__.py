"""The scenario editor's half in the server: forms, checks, drafts and TOML."""
