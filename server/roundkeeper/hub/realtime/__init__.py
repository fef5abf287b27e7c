"""Socket.IO: who is subscribed to which game, and how views and patches reach them."""
