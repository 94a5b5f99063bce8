use tauri_build::{AppManifest, Attributes};

fn main() {
    // Without this, a new file in the front end would not be embedded.
    println!("cargo:rerun-if-changed=../ui");
    // Naming the command makes it a permission, which `capabilities/` then has to grant.
    let attributes = Attributes::new().app_manifest(AppManifest::new().commands(&["handle"]));
    tauri_build::try_build(attributes).expect("tauri.conf.json and the capabilities are valid");
}
