fn main() {
    // Without this, a new file in the front end would not be embedded.
    println!("cargo:rerun-if-changed=../ui");
    tauri_build::build();
}
