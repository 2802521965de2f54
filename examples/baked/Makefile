# Bakes tuning.gm into a C header, and compiles a program that uses it.
GMCALC ?= gmcalc
CFLAGS ?= -Wall -Wextra -Werror

build/game: game.c build/tuning.h
	$(CC) $(CFLAGS) -Ibuild game.c -o $@

# A bad line fails the build and leaves the old header as it was.
build/tuning.h: tuning.gm
	@mkdir -p build
	$(GMCALC) bake $< -o $@

.PHONY: run
run: build/game
	@build/game
