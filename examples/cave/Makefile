# Checks the rules in balance.gm, and bakes its numbers for Unity and for Godot.
GMCALC ?= gmcalc
SOURCES := balance.gm weapons.csv loot.csv

.PHONY: all check
all: build/Balance.cs build/balance.gd

check:
	$(GMCALC) bake balance.gm -q

# A broken rule fails the build, and leaves the old files as they were.
build/Balance.cs build/balance.gd: $(SOURCES)
	@mkdir -p build
	$(GMCALC) bake balance.gm -o $@
