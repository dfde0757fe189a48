TESTS += test-web
CHECKS += check-web

WEB := scripts/toolchain/web.sh
WEB_PACKAGE := bindings/typescript
WEB_GENERATOR := $(WEB_PACKAGE)/generator
# The module that goes into the package. Name another to skip building it.
WASM ?= build/web/stockade.wasm
WEB_FILES = git ls-files -z $(WEB_PACKAGE) playground bench/web tests/web compat/surfaces ':!*/generated/*' | grep -zE '\.(ts|mjs|css|html)$$'

.PHONY: wasm web-package web-sources test-web check-web format-web

wasm:
ifeq ($(origin WASM),file)
	scripts/toolchain/optional.sh $@ $(WEB) scripts/wasm.sh $(PROFILE) $(WASM)
endif

web-package: wasm ## Build the npm package into bindings/typescript/dist
	scripts/toolchain/optional.sh $@ $(WEB) node $(WEB_PACKAGE)/scripts/build.mjs $(WASM)

web-sources: ## Rewrite the TypeScript that mirrors api/api.json
	$(API_PYTHON) $(WEB_GENERATOR)/generate.py

test-web: web-package examples debug-cli ## Test the packed npm package, the playground and the Phaser game, in Node and Chromium
	scripts/toolchain/optional.sh $@ $(WEB) scripts/toolchain/chromium.sh tests/web/run.sh $(PARTS)

check-web:
	scripts/need.sh python3
	scripts/lint-python.sh $(WEB_GENERATOR)
	$(WEB_PACKAGE)/scripts/check-sources.sh
	git ls-files -z '*.js' '*.mjs' '*.ts' | scripts/toolchain/optional.sh $@ $(WEB) xargs -0 oxlint --deny-warnings
	$(WEB_FILES) | scripts/toolchain/optional.sh $@ $(WEB) xargs -0 prettier --check --log-level warn
	scripts/toolchain/optional.sh $@ $(WEB) npm run --silent --workspaces check

format-web:
	$(WEB_FILES) | $(WEB) xargs -0 prettier --write --log-level warn
