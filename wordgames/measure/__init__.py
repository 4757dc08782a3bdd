"""The one way to run a learner's code: guarded, counted and, if asked, recorded.

`runner` is the door. For the length of a run it swaps each of the learner's functions for one that
`instrument` has compiled from the same `source`, with calls of `guards` written in. Those count
steps and sizes on the run's `meter`. To record a run, `probes` are written in too. Code that has
no source is followed by `fallback`. An edited copy runs in the `sandbox`.
"""
