"""The server that screens talk to: HTTP, Socket.IO and the background loops."""
