"""What bots' games are used to find out."""
