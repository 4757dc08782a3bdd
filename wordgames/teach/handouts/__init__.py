"""Choose the files that students get, and write them without ever overwriting work."""
