"""What a worksheet shows: call trees to fill in, and puzzles about coins and letters."""
