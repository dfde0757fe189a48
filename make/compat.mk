TESTS += test-compat
CHECKS += check-compat

COMPAT = $(API_PYTHON) compat/check.py

.PHONY: check-compat test-compat baselines

check-compat:
	scripts/need.sh python3 clang-format
	$(COMPAT) c content
	scripts/lint-python.sh compat
	clang-format --dry-run --Werror compat/frozen/program.c

test-compat: lib debug-cli ## Test that nothing breaks a program written for an earlier release
	scripts/need.sh python3
	$(COMPAT) c content rust tool
	scripts/toolchain/optional.sh "the Swift baseline" $(COMPAT) swift
	scripts/toolchain/optional.sh "the C# baseline" $(COMPAT) csharp
	scripts/toolchain/optional.sh "the TypeScript baseline" $(COMPAT) typescript
	CFLAGS="$(C_WARNINGS)" compat/frozen/run.sh "$(LIB_DIR)"

baselines: debug-cli ## Add what is new in the APIs to compat/baselines. It refuses to take anything away
	$(COMPAT) --write c content rust tool swift csharp typescript
