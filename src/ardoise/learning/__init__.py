"""What there is to learn, and how far a player has come. Like the games, it does no I/O and reads no clock."""
