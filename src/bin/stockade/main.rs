//! The `stockade` tool: checks, draws and plays content files with no game round them.
//!
//! Each command has a module with its arguments, and gives a report that prints as text or as JSON.

#![forbid(unsafe_code)]

mod balance;
mod cells;
mod check;
mod files;
mod finding;
mod import;
mod lint;
mod new;
mod odds;
mod picks;
mod play;
mod preview;
mod replay;
mod report;
mod run;
mod source;
mod svg;
mod tables;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

use crate::report::finish;

/// Check, draw and play Stockade content files.
#[derive(Parser)]
#[command(name = "stockade", version, propagate_version = true)]
#[command(after_help = "\
Examples:
  stockade new fight
  stockade check fight/encounter.json
  stockade preview --pattern pillar_ring --arena circle:800 -o ring.svg
  stockade balance fight/encounter.json --runs 100 -o balance.svg
  stockade run fight/encounter.json --seed 7 --record fight.replay
  stockade replay fight.replay --html fight.html
  stockade odds loot.csv
  stockade import dungeon.tmx --solid layer:Walls -o dungeon.json

Exit status: 0 for success, 1 for bad input and 2 for bad usage.")]
struct Tool {
    #[command(subcommand)]
    command: Command,
    /// Print the result, or the error, as JSON
    #[arg(long, global = true)]
    json: bool,
}

#[derive(Subcommand)]
enum Command {
    New(new::Args),
    Check(check::Args),
    Preview(preview::Args),
    Run(run::Args),
    Balance(balance::Args),
    Replay(replay::Args),
    Odds(odds::Args),
    Import(import::Args),
}

fn main() -> ExitCode {
    let Tool { command, json } = Tool::parse();
    match command {
        Command::New(args) => finish(new::run(&args), json),
        Command::Check(args) => finish(Ok(check::run(&args)), json),
        Command::Preview(args) => finish(preview::run(&args), json),
        Command::Run(args) => finish(run::run(&args), json),
        Command::Balance(args) => finish(balance::run(&args), json),
        Command::Replay(args) => finish(replay::run(&args), json),
        Command::Odds(args) => finish(odds::run(&args), json),
        Command::Import(args) => finish(import::run(&args), json),
    }
}
