"""The engine that judges an answer by what it does. It knows no lesson."""
