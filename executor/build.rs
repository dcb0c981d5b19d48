//! Has Cargo build the program again when the data inside it changes.

fn main() {
    println!("cargo::rerun-if-changed=../data");
}
