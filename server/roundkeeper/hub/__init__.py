"""The server that screens talk to: HTTP, Socket.IO, and the loops that watch the time."""
