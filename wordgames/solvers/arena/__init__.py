"""Where bots play each other: a referee for one turn, and a tournament of many games."""
