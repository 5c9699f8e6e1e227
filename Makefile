CGIDIR ?= /usr/lib/cgi-bin
PREFIX ?= /usr/local
DIST ?= target/dist
CARGO ?= cargo
HOST = $(shell rustc --print host-tuple)
ASKED := $(or $(TARGET),$(CARGO_BUILD_TARGET))
TARGET = $(or $(ASKED),$(HOST))
PROGRAMS = target/$(TARGET)/release

# Much of a click is glibc starting up, so the CGI file is built on musl where that is installed. Elsewhere MUSL is HOST.
MUSL = $(subst -linux-gnu,-linux-musl,$(HOST))
HAS_MUSL = $(wildcard $(shell rustc --print target-libdir --target $(MUSL) 2>/dev/null)/libstd-*)
CGI_TARGET ?= $(or $(ASKED),$(if $(HAS_MUSL),$(MUSL),$(HOST)))
BUILT = target/$(CGI_TARGET)/cgi/guess-cgi
is_foreign = $(filter-out $(HOST) $(MUSL),$(1))

# Static, so that the file runs on hosts with another glibc; at a fixed address, so that it starts sooner.
LINUX_FLAGS = -C target-feature=+crt-static -C relocation-model=static
# Left to choose, a static getrandom opens /dev/urandom, which an empty chroot lacks.
LINUX_FLAGS += --cfg getrandom_backend="linux_getrandom"

# For another processor, Debian's cross compiler links, unless Cargo's own variable names a linker.
linker = CARGO_TARGET_$(shell echo $(1) | tr a-z- A-Z_)_LINKER
cross_gcc = $(shell command -v $(subst -unknown,,$(1))-gcc)
cross = $(if $(is_foreign),$(if $($(linker)),,$(if $(cross_gcc),$(linker)=$(cross_gcc))))

SOURCES = $(wildcard Cargo.toml Cargo.lock Makefile) $(shell find src -type f 2>/dev/null)
FOLDER = $(DESTDIR)$(CGIDIR)
TERMINAL_FILES = $(foreach name,guess hl,bin/$(name) share/man/man6/$(name).6 share/bash-completion/completions/$(name) \
	share/zsh/site-functions/_$(name) share/fish/vendor_completions.d/$(name).fish)

fail = { echo "$(1)" >&2; exit 1; }
# Not every shell expands a ~ after an equals sign, and one left as it is would name a new folder.
check_folder = $(if $(filter ~%,$(DESTDIR) $(CGIDIR) $(PREFIX)),$(call fail,Write the folder without ~: use \$$HOME or the whole path.))
# Copies $(1) into the folder $(2) and renames it. Writing over a running file fails requests.
put = test ! -d "$(2)/guess.cgi" || $(call fail,$(2)/guess.cgi is a folder. Move it away first.); \
	new="$(2)/.guess.cgi.$$$$"; install -m 755 $(1) "$$new" && mv -f "$$new" "$(2)/guess.cgi" || { rm -f "$$new"; exit 1; }

# Builds for the target $(1), with the flags $(2) on Linux.
# With --target, the flags reach the game but not the macros that build it, which cannot be static.
build = $(cross) RUSTFLAGS='$(if $(findstring linux,$(1)),$(2)) $(RUSTFLAGS)' \
	$(CARGO) build --locked --target $(1) --target-dir target
# Never under sudo, which would leave root's files in target/.
remake = test -z "$$SUDO_USER" || $(call fail,$@ is missing or older than the source: run 'make $(1)' first (without sudo).); \
	$(MAKE) $(1)

.PHONY: cgi build-cgi install uninstall build-terminal terminal install-terminal uninstall-terminal dist test-all test-outside bench fuzz

cgi: build-cgi
	@$(call put,$(BUILT),cgi-bin)

build-cgi:
	$(call build,$(CGI_TARGET),$(LINUX_FLAGS)) --profile cgi --no-default-features --bin guess-cgi
	@test -n "$(call is_foreign,$(CGI_TARGET))" || REQUEST_METHOD=GET QUERY_STRING= $(BUILT) | grep -q '^Status: 200' || \
		$(call fail,$(BUILT) was built but does not run.)
	@test -n "$(ASKED)$(HAS_MUSL)" || echo "For a smaller and faster file, run 'rustup target add $(MUSL)' and build it again."

cgi-bin/guess.cgi: $(SOURCES)
	@$(call remake,cgi)

install: cgi-bin/guess.cgi
	@$(check_folder)
	@test -d "$(FOLDER)" || install -d "$(FOLDER)"
	@$(call put,$<,$(FOLDER))
	@echo "Installed $(FOLDER)/guess.cgi"

uninstall:
	@$(check_folder)
	rm "$(FOLDER)/guess.cgi"

build-terminal:
	$(call build,$(TARGET),-C target-feature=+crt-static) --release --bin guess --bin hl

# guess and hl, with their manual pages and completions, laid out as under PREFIX.
terminal: build-terminal
	rm -rf target/terminal
	env -u CARGO_BUILD_TARGET $(CARGO) run --locked --example manuals -- target/terminal/share
	install -d target/terminal/bin
	install $(PROGRAMS)/guess $(PROGRAMS)/hl target/terminal/bin

target/terminal/bin/hl: $(SOURCES)
	@$(call remake,terminal)

# With only what macOS has too: its `install -D` means something else.
install-terminal: target/terminal/bin/hl
	@$(check_folder)
	@umask 022; for file in $(TERMINAL_FILES); do \
		case $$file in bin/*) mode=755;; *) mode=644;; esac; \
		folder="$(DESTDIR)$(PREFIX)/$${file%/*}"; \
		mkdir -p "$$folder" && install -m $$mode target/terminal/$$file "$$folder" || exit; \
	done
	@echo "Installed guess and hl under $(DESTDIR)$(PREFIX)"

uninstall-terminal:
	@$(check_folder)
	cd "$(DESTDIR)$(PREFIX)" && rm $(TERMINAL_FILES)

# All that a host with no Rust needs.
dist: NAME = guess-$(shell sed -n 's/^version = "\(.*\)"/\1/p' Cargo.toml)-$(TARGET)
ifeq ($(findstring windows,$(ASKED)),)
dist: build-cgi terminal
	rm -rf "$(DIST)/$(NAME)"
	install -d "$(DIST)/$(NAME)/cgi-bin"
	install $(BUILT) "$(DIST)/$(NAME)/cgi-bin/guess.cgi"
	cp cgi-bin/.htaccess cgi-bin/guess.conf "$(DIST)/$(NAME)/cgi-bin"
	cp -R target/terminal/bin target/terminal/share LICENSE "$(DIST)/$(NAME)"
	cd "$(DIST)" && tar --owner=0 --group=0 --mode=go=rX -czf $(NAME).tar.gz $(NAME) && sha256sum $(NAME).tar.gz > $(NAME).tar.gz.sha256
	rm -r "$(DIST)/$(NAME)"
else
dist: build-terminal
	mkdir -p "$(DIST)"
	rm -f "$(DIST)/$(NAME).zip"
	cp LICENSE $(PROGRAMS)/LICENSE.txt
	cp docs/windows-readme.txt $(PROGRAMS)/README.txt
	zip --quiet --junk-paths "$(DIST)/$(NAME).zip" $(addprefix $(PROGRAMS)/,guess.exe hl.exe LICENSE.txt README.txt) src/cli/serve-the-class.cmd
endif

test-all: test-outside
	$(CARGO) test --locked

# The tests that need servers, browsers or a crowd of clients. .ci/run lists the programs.
test-outside: tests/browser/node_modules
	$(CARGO) test --locked --test suite -- --ignored

tests/browser/node_modules: tests/browser/package-lock.json
	cd tests/browser && npm ci --ignore-scripts --no-audit --no-fund

# docs/performance.md lists the programs that this needs. BESIDE=FILE also compares another guess.cgi.
bench:
	$(MAKE) build-cgi CGI_TARGET=$(HOST)
	$(MAKE) cgi CGI_TARGET=$(MUSL)
	$(CARGO) build --locked --release --bin guess --target-dir target
	python3 benches/run.py

# Ten minutes of coverage-guided queries, bodies and headers, starting from the stored links. Needs cargo-fuzz.
fuzz:
	mkdir -p target/corpus
	cut -f1 tests/suite/links.tsv | awk '{ file = "target/corpus/link" NR; printf "%s\nuk;q=0.5,ar\nexample.org:81\n/guess", $$0 > file; close(file) }'
	printf 'max=1000&hints=1&secret=34510000&picked=%s' "$$(seq -s, 999)" > target/corpus/longest
	$(CARGO) fuzz run --fuzz-dir .fuzz --sanitizer none respond target/corpus -- -max_total_time=600 -max_len=8300 -len_control=0 -print_final_stats=1
