"""Line charts. Each is a `Chart`, which matplotlib draws or, where that is missing, `as_svg`."""
