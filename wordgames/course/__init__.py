"""The content: each lesson's exercises, and the cases and mistakes that lessons share."""
