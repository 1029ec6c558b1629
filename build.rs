//! Folders are embedded whole, so a new file in one must rebuild the crate.

fn main() {
    println!("cargo::rerun-if-changed=migrations");
    println!("cargo::rerun-if-changed=locales");
}
