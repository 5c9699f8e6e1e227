CGIDIR ?= /usr/lib/cgi-bin
CARGO ?= cargo
HOST = $(shell rustc --print host-tuple)
TARGET ?= $(or $(CARGO_BUILD_TARGET),$(HOST))
BUILT = target/$(TARGET)/cgi/guess-cgi

# Static, so that the file runs on hosts with another glibc; at a fixed address, so that it starts sooner.
LINUX_FLAGS = -C target-feature=+crt-static -C relocation-model=static
# Left to choose, a static getrandom opens /dev/urandom, which an empty chroot lacks.
LINUX_FLAGS += --cfg getrandom_backend="linux_getrandom"

# For another processor, Debian's cross compiler links, unless Cargo's own variable names a linker.
LINKER = CARGO_TARGET_$(shell echo $(TARGET) | tr a-z- A-Z_)_LINKER
CROSS_GCC = $(shell command -v $(subst -unknown,,$(TARGET))-gcc)
CROSS = $(if $(filter-out $(HOST),$(TARGET)),$(if $($(LINKER)),,$(if $(CROSS_GCC),$(LINKER)=$(CROSS_GCC))))

SOURCES = $(wildcard Cargo.toml Cargo.lock Makefile) $(shell find src -type f 2>/dev/null)
FOLDER = $(DESTDIR)$(CGIDIR)

fail = { echo "$(1)" >&2; exit 1; }
# Not every shell expands a ~ after an equals sign, and one left as it is would name a new folder.
check_folder = $(if $(filter ~%,$(DESTDIR) $(CGIDIR)),$(call fail,Write the folder without ~: use \$$HOME or the whole path.))
# Copies $(1) into the folder $(2) and renames it. Writing over a running file fails requests.
put = test ! -d "$(2)/guess.cgi" || $(call fail,$(2)/guess.cgi is a folder. Move it away first.); \
	new="$(2)/.guess.cgi.$$$$"; install -m 755 $(1) "$$new" && mv -f "$$new" "$(2)/guess.cgi" || { rm -f "$$new"; exit 1; }

.PHONY: cgi install uninstall test-all bench fuzz

# With --target, the flags reach the game but not the macros that build it, which cannot be static.
cgi:
	$(CROSS) RUSTFLAGS='$(if $(findstring linux,$(TARGET)),$(LINUX_FLAGS)) $(RUSTFLAGS)' \
	$(CARGO) build --locked --profile cgi --no-default-features --bin guess-cgi --target $(TARGET) --target-dir target
	@test $(TARGET) != $(HOST) || REQUEST_METHOD=GET QUERY_STRING= $(BUILT) | grep -q '^Status: 200' || \
		$(call fail,$(BUILT) was built but does not run.)
	@$(call put,$(BUILT),cgi-bin)

# Never under sudo, which would leave root's files in target/.
cgi-bin/guess.cgi: $(SOURCES)
	@test -z "$$SUDO_USER" || $(call fail,$@ is missing or older than the source: run 'make cgi' first (without sudo).)
	$(MAKE) cgi

install: cgi-bin/guess.cgi
	@$(check_folder)
	@test -d "$(FOLDER)" || install -d "$(FOLDER)"
	@$(call put,$<,$(FOLDER))
	@echo "Installed $(FOLDER)/guess.cgi"

uninstall:
	@$(check_folder)
	rm "$(FOLDER)/guess.cgi"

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
