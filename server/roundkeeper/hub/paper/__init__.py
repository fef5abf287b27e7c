"""What a game prints, and whether what has been printed is still up to date."""
