"""The desktop app: a small window that keeps a hub running, in a process of its own."""
