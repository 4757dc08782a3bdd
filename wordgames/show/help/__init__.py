"""The live parts of a card: its buttons, and lines to put in order."""
