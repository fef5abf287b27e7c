"""Public happenings as webhooks and OSC messages, for lights and sound."""
