#![cfg_attr(not(debug_assertions), windows_subsystem = "windows")]

fn main() {
    dipan_engine::serve_as_guard_if_asked();
    dipan_app::run();
}
