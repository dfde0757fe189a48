CHECKS += check-bench

N ?= $(if $(filter danmaku,$(SCENE)),20000,5000)
BENCH_SCENES := horde,storm
# As Box2D's own release build has it: no assertions, and full optimisation.
BENCH_ENV := CFLAGS="-DNDEBUG -O3" STOCKADE_LIB_DIR=$(LIB_DIR) CARGO_TARGET_DIR=$(CURDIR)/target/bench
BENCH_ARGS := --locked --manifest-path bench/Cargo.toml
BENCH_PROGRAM := target/bench/$(PROFILE)/stockade-bench
# The program is built again for the peers' AVX2 code, if this processor has it. `AVX2=` leaves that build out.
AVX2 ?= $(if $(word 3,$(shell rustc --print cfg -C target-cpu=native | grep -E '="(x86_64|avx2|fma)"')),yes)
BENCH_AVX2_DIR := target/bench/avx2
BENCH_AVX2_PROGRAM = $(if $(AVX2),$(BENCH_AVX2_DIR)/$(PROFILE)/stockade-bench)
BENCH = BENCH_AVX2=$(BENCH_AVX2_PROGRAM) LIB_DIR=$(LIB_DIR) LD_LIBRARY_PATH=$(LIB_DIR) $(BENCH_PROGRAM)

.PHONY: bench bench-json bench-profile bench-full bench-rehearsal bench-build bench-avx2 bench-widths bench-peers check-bench

bench: bench-avx2 ## Time Stockade beside its peers (SCENE=horde,storm N=5000)
	$(BENCH) table $(or $(SCENE),$(BENCH_SCENES)) $(N)

bench-json: bench-avx2 ## The same as one JSON object: make -s bench-json SCENE=horde N=5000
	@$(BENCH) json $(or $(SCENE),horde) $(N)

bench-profile: bench-build ## Time each part of Stockade's frame (SCENE=horde,storm N=5000)
	$(BENCH) profile $(or $(SCENE),$(BENCH_SCENES)) $(N)

bench-full: bench-widths ## Measure everything, and write docs/performance.md (PARTS=all)
	$(BENCH) full $(or $(PARTS),all)

bench-rehearsal: bench-widths ## The same in a tiny form, into build/bench
	$(BENCH) rehearse $(or $(PARTS),all)

bench-peers: libbulletml
	@# Recast is no program, so need.sh installs it whenever it is asked to.
	@$(CXX) -fsyntax-only -include recastnavigation/DetourCrowd.h -x c++ /dev/null 2>/dev/null || \
	  scripts/need.sh DetourCrowd.h:librecast-dev

bench-build: lib bench-peers
	$(BENCH_ENV) cargo build $(BENCH_ARGS) --profile $(PROFILE)

# Rapier asks for FMA beside AVX2.
bench-avx2: bench-build
	$(if $(AVX2),$(BENCH_ENV) RUSTFLAGS="-C target-feature=+avx2 -C target-feature=+fma" \
	  cargo build $(BENCH_ARGS) --profile $(PROFILE) --features avx2 --target-dir $(BENCH_AVX2_DIR))

bench-widths: bench-avx2
	$(if $(AVX2),bench/check-widths.sh $(BENCH_PROGRAM) $(BENCH_AVX2_PROGRAM))

check-bench: bench-peers
	cargo fmt --check --manifest-path bench/Cargo.toml
	$(BENCH_ENV) CFLAGS=-O0 cargo clippy $(BENCH_ARGS) -- -D warnings
	scripts/need.sh clang-format
	clang-format --dry-run --Werror bench/src/*.c bench/src/dungeon/*.{c,cpp,h} bench/src/danmaku/*.{c,cpp} bench/src/survivors/*.c bench/src/cliffs/*.{c,h}
	LIB_DIR=$(LIB_DIR) scripts/toolchain/optional.sh "the C# host" bench/hosts/run.sh mono
	scripts/toolchain/optional.sh "the Swift host" scripts/toolchain/swift.sh bench/hosts/check-swift.sh
