"""Make an exercise's inputs where its author has written no generator.

`examples` finds the calls that the author's own tests and `prose` make, and `writing` puts their
functions and objects in a form that can be stored. `likeness` reads `shapes` from those, `hints`
from type hints, `texts` those of strings, and `arguments` how the arguments go together.
`sequences` does the same for a class. `search` draws from them until the inputs reach every branch
of the reference and tell it from its `changes`, and `choices` leaves out those on which its
`rivals` differ. A lesson that has its own generators loads none of this.
"""
