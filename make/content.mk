.PHONY: schema

schema: ## Rewrite the content schema and the tables of docs/reference/content.md from the Rust source
	STOCKADE_BLESS=1 cargo test --locked --all-features --lib content::publish
