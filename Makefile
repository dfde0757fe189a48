# `make` lists the targets. Each file in make/ adds its own, and its name to TESTS or CHECKS.

SHELL := bash
.SHELLFLAGS := -euo pipefail -c
.DEFAULT_GOAL := help
.NOTPARALLEL:

# The cargo profile of the library that the C, Swift and C# programs link.
PROFILE ?= release
LIB_DIR := $(CURDIR)/target/$(PROFILE)
TESTS :=
CHECKS :=

include $(sort $(wildcard make/*.mk))

.PHONY: help lib test check quick clean

help: ## List the targets
	@grep -hE '^[a-z-]+:.*## ' $(MAKEFILE_LIST) | sort | awk -F ':.*## ' '{printf "  %-14s %s\n", $$1, $$2}'

# Cargo does no link-time optimisation on a build that makes the Rust library too.
lib: ## Build the shared and static libraries into target/release
	cargo rustc --locked --lib --profile $(PROFILE) --crate-type cdylib --crate-type staticlib

test: $(TESTS) test-cross ## Set up and run every test

check: $(CHECKS) ## Run the linters and the quick tests

# The C tests get a library that links quickly.
quick: check-rust check-c-format check-generated test-rust ## Check the Rust and the C, and for stale files
	$(MAKE) --no-print-directory test-c PROFILE=quick

clean: ## Remove everything that was built
	rm -rf target build .build
