"""Simulated players: in memory for a forecast, and over sockets for a rehearsal."""
