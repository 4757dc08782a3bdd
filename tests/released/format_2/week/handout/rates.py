"""Made-up postal rates, in cents."""

FIRST_OUNCE = 60
FURTHER_OUNCE = 25
