//! `wasm-bindgen --target web MODULE FOLDER NAME`, in the version that the lock file gives the module itself.

use std::{env, error::Error};

use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let [_, module, folder, name] = &env::args().collect::<Vec<_>>()[..] else {
        return Err("usage: bindgen MODULE FOLDER NAME".into());
    };
    let mut bindgen = Bindgen::new();
    bindgen.web(true)?.typescript(true).remove_name_section(true).omit_default_module_path(true);
    Ok(bindgen.input_path(module).out_name(name).generate(folder)?)
}
