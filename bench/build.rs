//! Compiles the C host, which sees only the header and links the shared library that users get.

fn main() {
    println!("cargo::rerun-if-changed=src/host.c");
    println!("cargo::rerun-if-changed=src/level.c");
    println!("cargo::rerun-if-changed=src/heap.c");
    println!("cargo::rerun-if-changed=../include/stockade.h");
    println!("cargo::rerun-if-env-changed=STOCKADE_LIB_DIR");
    let mut host = cc::Build::new();
    host.files(["src/host.c", "src/level.c", "src/heap.c"])
        .include("../include")
        .std("c99")
        .warnings_into_errors(true)
        .compile("host");
    let directory: String = std::env::var("STOCKADE_LIB_DIR").unwrap_or("../target/release".into());
    println!("cargo::rustc-link-search={directory}");
    println!("cargo::rustc-link-lib=dylib=stockade");
}
