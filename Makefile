CGIDIR ?= /usr/lib/cgi-bin
CARGO ?= cargo
HOST = $(shell rustc --print host-tuple)
TARGET ?= $(or $(CARGO_BUILD_TARGET),$(HOST))
BUILT = target/$(TARGET)/cgi/guess-cgi

# Static, so that the file runs on hosts with another glibc; at a fixed address, so that it starts sooner.
LINUX_FLAGS = -C target-feature=+crt-static -C relocation-model=static
# Left to choose, a static getrandom opens /dev/urandom, which an empty chroot lacks.
LINUX_FLAGS += --cfg getrandom_backend="linux_getrandom"

# Copies $(1) beside $(2) and renames it. Writing over a running file fails requests.
put = new="$(2)/.guess.cgi.$$$$"; install -m 755 $(1) "$$new" && mv -f "$$new" "$(2)/guess.cgi" || { rm -f "$$new"; exit 1; }

.PHONY: cgi install test-all bench fuzz

# With --target, the flags reach the game but not the macros that build it, which cannot be static.
cgi:
	RUSTFLAGS='$(if $(findstring linux,$(TARGET)),$(LINUX_FLAGS)) $(RUSTFLAGS)' \
	$(CARGO) build --locked --profile cgi --no-default-features --bin guess-cgi --target $(TARGET) --target-dir target
	@test $(TARGET) != $(HOST) || REQUEST_METHOD=GET QUERY_STRING= $(BUILT) | grep -q '^Status: 200' || \
		{ echo "$(BUILT) was built, but does not run." >&2; exit 1; }
	@$(call put,$(BUILT),cgi-bin)

# Never under sudo, which would leave root's files in target/.
cgi-bin/guess.cgi:
	@test -z "$$SUDO_USER" || { echo "$@ is not built yet: run 'make cgi' first, without sudo." >&2; exit 1; }
	$(MAKE) cgi

install: cgi-bin/guess.cgi
	@test -d "$(DESTDIR)$(CGIDIR)" || install -d "$(DESTDIR)$(CGIDIR)"
	@$(call put,$<,$(DESTDIR)$(CGIDIR))
	@echo "Installed $(DESTDIR)$(CGIDIR)/guess.cgi"

# Every test, with those that need servers and browsers. .ci/run lists the programs.
test-all: tests/browser/node_modules
	$(CARGO) test --locked -- --include-ignored

tests/browser/node_modules: tests/browser/package-lock.json
	cd tests/browser && npm ci --ignore-scripts --no-audit --no-fund

# docs/performance.md lists the programs that this needs.
bench: cgi
	$(CARGO) build --locked --release --bin guess --target-dir target
	python3 benches/run.py

# Ten minutes of coverage-guided queries, starting from the stored links. Needs cargo-fuzz.
fuzz:
	mkdir -p target/corpus
	cut -f1 tests/suite/links.tsv | awk '{ file = "target/corpus/link" NR; printf "%s", $$0 > file; close(file) }'
	printf 'max=1000&hints=1&secret=34510000&picked=%s' "$$(seq -s, 999)" > target/corpus/longest
	$(CARGO) fuzz run --fuzz-dir .fuzz --sanitizer none respond target/corpus -- -max_total_time=600 -max_len=8300 -len_control=0 -print_final_stats=1
