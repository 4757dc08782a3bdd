"""The whole board on screen: its picture, a game to play, and a tournament's result."""
