CHECKS += check-bench

N ?= $(if $(filter danmaku,$(SCENE)),20000,5000)
BENCH_SCENES := horde,storm
# As Box2D's own release build has it: no assertions, and full optimisation.
BENCH_ENV := CFLAGS="-DNDEBUG -O3" STOCKADE_LIB_DIR=$(LIB_DIR) CARGO_TARGET_DIR=$(CURDIR)/target/bench
BENCH_ARGS := --locked --manifest-path bench/Cargo.toml
BENCH := LIB_DIR=$(LIB_DIR) LD_LIBRARY_PATH=$(LIB_DIR) target/bench/$(PROFILE)/stockade-bench

.PHONY: bench bench-json bench-profile bench-full bench-rehearsal bench-build bench-peers check-bench

bench: bench-build ## Time Stockade beside its peers (SCENE=horde,storm N=5000)
	$(BENCH) table $(or $(SCENE),$(BENCH_SCENES)) $(N)

bench-json: bench-build ## The same as one JSON object: make -s bench-json SCENE=horde N=5000
	@$(BENCH) json $(or $(SCENE),horde) $(N)

bench-profile: bench-build ## Time each part of Stockade's frame (SCENE=horde,storm N=5000)
	$(BENCH) profile $(or $(SCENE),$(BENCH_SCENES)) $(N)

bench-full: bench-build ## Measure everything, and write docs/performance.md (PARTS=all)
	$(BENCH) full $(or $(PARTS),all)

bench-rehearsal: bench-build ## The same in a tiny form, into build/bench
	$(BENCH) rehearse $(or $(PARTS),all)

bench-peers: libbulletml
	@# Recast is no program, so need.sh installs it whenever it is asked to.
	@$(CXX) -fsyntax-only -include recastnavigation/DetourCrowd.h -x c++ /dev/null 2>/dev/null || \
	  scripts/need.sh DetourCrowd.h:librecast-dev

bench-build: lib bench-peers
	$(BENCH_ENV) cargo build $(BENCH_ARGS) --profile $(PROFILE)

check-bench: bench-peers
	cargo fmt --check --manifest-path bench/Cargo.toml
	$(BENCH_ENV) CFLAGS=-O0 cargo clippy $(BENCH_ARGS) -- -D warnings
	scripts/need.sh clang-format
	clang-format --dry-run --Werror bench/src/*.c bench/src/dungeon/*.{c,cpp,h} bench/src/danmaku/*.{c,cpp} bench/src/survivors/*.c bench/src/cliffs/*.{c,h}
	LIB_DIR=$(LIB_DIR) scripts/toolchain/optional.sh "the C# host" bench/hosts/run.sh mono
	scripts/toolchain/optional.sh "the Swift host" scripts/toolchain/swift.sh bench/hosts/check-swift.sh
