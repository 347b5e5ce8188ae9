"""What a player sees and does at either game, without I/O."""
