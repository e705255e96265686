//! Python and JavaScript. Their build is a check of the syntax.

use std::{fs, path::Path};

use maxtile::judge::runner::{Built, Source};

use super::site::{Product, Said, Site, Toolchain};
use crate::{outcome::Outcome, runner::warm::Shortcut};

/// Ways to children that would outlive a run, or to what the server has set up or cannot put back.
const PYTHON_DOUBTS: [&str; 8] =
    ["subprocess", "multiprocessing", "concurrent", "fork", "spawn", "popen", "system(", "chdir"];
/// The server declines the rest as it meets it.
const NODE_DOUBTS: [&str; 3] = ["import(", "__proto__", "getPrototypeOf"];
/// In KiB. The judge gives 65536, but past the stack of its process Node would crash without a trace.
const NODE_STACK: &str = match std::env::consts::OS.as_bytes() {
    b"linux" => "--stack-size=65536",
    b"windows" => "--stack-size=7600",
    _ => "--stack-size=60000",
};

pub fn python(site: &Site) -> Outcome<Built<Product>> {
    let Toolchain { tool, tool_name, path, flags, .. } = site.toolchain;
    let file = site.folder.join(site.file);
    fs::write(&file, without_declared_encoding(&site.source.text))?;
    // The interpreter itself starts much faster than a version manager's wrapper.
    let known = site.runtime().unwrap_or(tool.clone());
    let said = site.run(&words![known, ..flags, site.scratch.shim("compile.py"), site.file])?;
    let python = words![said.stdout, "-B", "-W", "ignore", ..flags];
    let server = words![..python, site.scratch.shim("warm.py")];
    let product = Product {
        command: words![..python, file],
        shortcut: Shortcut::unless(&site.source.text, &PYTHON_DOUBTS, server, site.relative(site.file)),
        by_hand: vec![words![tool_name, ..flags, path]],
        ..Product::default()
    };
    Ok(naming_a_file(said).built(product))
}

/// Our copy is UTF-8, whatever a comment in the first two lines says of the file (PEP 263).
fn without_declared_encoding(text: &str) -> String {
    let lines = text.split_inclusive('\n').enumerate().map(|(index, line)| {
        let may_declare = index < 2 && line.trim_start().starts_with('#');
        if may_declare { line.replace("coding:", "coding ").replace("coding=", "coding ") } else { line.into() }
    });
    lines.collect()
}

/// An interpreter that was asked for its own path has failed unless it gave one.
fn naming_a_file(said: Said) -> Said {
    Said { is_success: said.is_success && Path::new(&said.stdout).symlink_metadata().is_ok(), ..said }
}

pub fn node_file(source: &Source) -> String {
    if source.name.to_ascii_lowercase().ends_with(".mjs") { "main.mjs" } else { "main.cjs" }.into()
}

pub fn node(site: &Site) -> Outcome<Built<Product>> {
    let Toolchain { tool, tool_name, path, flags, .. } = site.toolchain;
    let node = match site.runtime() {
        Some(node) => node,
        None => match naming_a_file(site.run(&words![tool, "-p", "process.execPath"])?) {
            said if said.is_success => said.stdout.into(),
            said => return Ok(said.rejection()),
        },
    };
    let said = site.run(&words![node, ..flags, "--check", site.file])?;
    let linux = if cfg!(target_os = "linux") { Vec::new() } else { words!["-r", site.scratch.shim("linux.cjs")] };
    let node = words![node, NODE_STACK, ..linux, ..flags];
    let server = words![..node, site.scratch.shim("warm.cjs")];
    let shortcut = Shortcut::unless(&site.source.text, &NODE_DOUBTS, server, site.relative(site.file));
    Ok(said.built(Product {
        command: words![..node, site.folder.join(site.file)],
        // A module cannot be loaded twice.
        shortcut: shortcut.filter(|_| site.file.ends_with(".cjs")),
        by_hand: vec![words![tool_name, ..flags, path]],
        ..Product::default()
    }))
}
