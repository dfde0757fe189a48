//! Compiles the hosts. Stockade's see only the header, and link the shared library that users get.

const C: [&str; 8] = [
    "src/host.c",
    "src/level.c",
    "src/heap.c",
    "src/dungeon/stockade.c",
    "src/danmaku/stockade.c",
    "src/survivors/stockade.c",
    "src/cliffs/stockade.c",
    "src/cliffs/drills.c",
];
const CPP: [&str; 3] = ["src/dungeon/detour.cpp", "src/dungeon/navmesh.cpp", "src/danmaku/bulletml.cpp"];
const HEADERS: [&str; 4] =
    ["../include/stockade.h", "src/dungeon/plan.h", "src/dungeon/navmesh.h", "src/cliffs/host.h"];

fn main() {
    for file in C.iter().chain(&CPP).chain(&HEADERS) {
        println!("cargo::rerun-if-changed={file}");
    }
    println!("cargo::rerun-if-env-changed=STOCKADE_LIB_DIR");
    let mut strict = cc::Build::new();
    strict.include("../include").warnings_into_errors(true);
    strict.clone().files(C).std("c99").compile("host");
    strict.cpp(true).files(CPP).std("c++17").compile("peer_hosts");
    let directory: String = std::env::var("STOCKADE_LIB_DIR").unwrap_or("../target/release".into());
    println!("cargo::rustc-link-search={directory}");
    for library in ["stockade", "DetourCrowd", "Detour", "Recast", "bulletml"] {
        println!("cargo::rustc-link-lib=dylib={library}");
    }
}
