//! Tauri with nothing in its window but an icon, which the launch benchmark compares Dipan with.

fn main() -> tauri::Result<()> {
    let mut context = tauri::generate_context!();
    context.config_mut().app.windows[0].url = tauri::WebviewUrl::App("icon.svg".into());
    tauri::Builder::default().run(context)
}
