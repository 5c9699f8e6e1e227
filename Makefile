CGIDIR ?= /usr/lib/cgi-bin
CARGO ?= cargo

ifeq ($(shell uname -s),Linux)
# Static, so that the file runs on hosts with another glibc; at a fixed address, so that it starts sooner.
CGI_FLAGS = -C target-feature=+crt-static -C relocation-model=static
# Left to choose, a static getrandom opens /dev/urandom, which an empty chroot lacks.
CGI_FLAGS += --cfg getrandom_backend="linux_getrandom"
# Before main, Rust asks glibc where the stack ends, only to word a stack overflow better, and
# glibc parses /proc/self/maps to answer. getpid never returns 0, so with it in that call's place
# Rust sees a failure and goes on, as it does where /proc is missing. The game then opens no file.
CGI_FLAGS += -C link-arg=-Wl,--defsym=pthread_getattr_np=getpid
endif

# Copies $(1) beside $(2) and renames it. Writing over a running file fails requests.
put = new="$(2)/.guess.cgi.$$$$"; install -m 755 $(1) "$$new" && mv -f "$$new" "$(2)/guess.cgi" || { rm -f "$$new"; exit 1; }

.PHONY: cgi install test-all bench fuzz

cgi:
	RUSTFLAGS='$(CGI_FLAGS) $(RUSTFLAGS)' $(CARGO) build --locked --profile cgi --no-default-features --bin guess-cgi --target-dir target
	@$(call put,target/cgi/guess-cgi,cgi-bin)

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
