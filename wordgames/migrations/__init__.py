"""Bring what earlier releases stored to the form of today. No other code knows those forms."""
