"""gmcalc beside its peers, as ratios measured in one run. `make bench` runs it."""
