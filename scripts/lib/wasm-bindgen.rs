//! The part of the `wasm-bindgen` command that Trunk calls, for machines that can get no prebuilt one.
//! It runs its makers' library, and spares compiling the test runner, web server and TLS of their whole command.

use std::error::Error;

use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let mut bindgen = Bindgen::new();
    // Where the command's defaults differ from the library's.
    bindgen.typescript(true).omit_default_module_path(false);
    let mut out_dir = None;
    for argument in std::env::args().skip(1) {
        match argument.split_once('=').unwrap_or((&argument, "")) {
            ("--version", _) => {
                println!("wasm-bindgen {}", env!("CARGO_PKG_VERSION"));
                return Ok(());
            }
            ("--out-dir", folder) => out_dir = Some(folder.to_owned()),
            ("--out-name", name) => _ = bindgen.out_name(name),
            ("--target", "web") => _ = bindgen.web(true)?,
            ("--no-typescript", _) => _ = bindgen.typescript(false),
            _ if argument.starts_with('-') => {
                return Err(format!("add {argument} to scripts/lib/wasm-bindgen.rs").into());
            }
            _ => _ = bindgen.input_path(&argument),
        }
    }
    Ok(bindgen.generate(out_dir.ok_or("--out-dir is missing")?)?)
}
