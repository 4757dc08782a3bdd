"""For the teacher: editions, handing out, grading and worksheets."""
