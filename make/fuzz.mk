CHECKS += check-fuzz

FUZZ ?= content extends lint expression tiled ldtk bulletml into options csv snapshot replay api
FUZZ_SECONDS ?= 600

.PHONY: fuzz fuzz-build check-fuzz

fuzz: fuzz-build ## Fuzz the readers and the C API, ten minutes each and two at a time (FUZZ=csv FUZZ_SECONDS=60)
	fuzz/run.sh target/fuzz/quick/stockade-fuzz $(FUZZ_SECONDS) $(FUZZ)

fuzz-build: build/tests/tables.inc
	scripts/need.sh c++:g++
	RUSTC_WRAPPER=$(CURDIR)/fuzz/rustc.sh cargo build --locked --target-dir target/fuzz --profile quick -p stockade-fuzz

check-fuzz: build/tests/tables.inc
	scripts/need.sh clang-format
	clang-format --dry-run --Werror fuzz/api.c
	cargo fmt --check -p stockade-fuzz
	cargo clippy --locked -p stockade-fuzz --no-default-features -- -D warnings
