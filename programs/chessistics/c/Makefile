CFLAGS ?= -O2
LANGUAGE := -std=c11 -D_POSIX_C_SOURCE=200809L -iquote src -Wall -Wextra -Wshadow -Wformat=2
SANITIZE := -g -fsanitize=address,undefined -fno-sanitize-recover=all
SOURCES := $(wildcard src/*.c src/*/*.c)
TESTS := $(wildcard tests/test_*.c tests/*/test_*.c)
TESTED := $(patsubst %.c,build/sanitized/%.o,$(filter-out src/main.c,$(SOURCES)) tests/support.c)
TIDY_FOLDERS ?= src

.PHONY: test tidy analyze
.SECONDARY:

build/chessistics: $(SOURCES:%.c=build/%.o)
	$(CC) $(CFLAGS) $^ -ljansson -o $@

build/%.o: %.c
	@mkdir -p $(@D)
	$(CC) $(LANGUAGE) $(CFLAGS) -MMD -MP -c $< -o $@

build/sanitized/%.o: %.c
	@mkdir -p $(@D)
	$(CC) $(LANGUAGE) -iquote tests $(SANITIZE) -MMD -MP -c $< -o $@

build/sanitized/%.test: build/sanitized/%.o $(TESTED)
	$(CC) $(SANITIZE) $^ -ljansson -lcmocka -o $@

test: $(TESTS:%.c=build/sanitized/%.test)
	@status=0; for suite in $^; do $$suite || status=1; done; exit $$status

tidy:
	clang-tidy --quiet $(shell find $(TIDY_FOLDERS) -name '*.c') -- $(LANGUAGE) -iquote tests

analyze:
	for source in $(SOURCES); do gcc $(LANGUAGE) -fanalyzer -Werror -S $$source -o /dev/null || exit 1; done

-include $(shell find build -name '*.d' 2>/dev/null)
