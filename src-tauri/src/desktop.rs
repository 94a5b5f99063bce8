//! What only desktops have: arguments, a second launch, a window to place, and dropped files.

use std::path::{Path, PathBuf};

use clap::Parser;
use dipan_session::UserFile;
use tauri::{AppHandle, Builder, DragDropEvent, Manager, WebviewWindow, WindowEvent, Wry};
use tauri_plugin_dialog::{DialogExt, FileDialogBuilder};
use tauri_plugin_window_state::StateFlags;

use crate::args::Args;
use crate::incoming;

pub(crate) fn args() -> Args {
    Args::parse()
}

/// An app with a data folder of its own keeps apart from any other that is running.
pub(crate) fn builder(own_folder: Option<&Path>) -> Builder<Wry> {
    let placement = tauri_plugin_window_state::Builder::new()
        .with_state_flags(StateFlags::SIZE | StateFlags::POSITION | StateFlags::MAXIMIZED);
    let (builder, placement) = match own_folder {
        Some(folder) => {
            let file = folder.join("window.json");
            (Builder::default(), placement.with_filename(file.to_string_lossy()))
        }
        None => {
            let single_instance = tauri_plugin_single_instance::init(on_second_launch);
            (Builder::default().plugin(single_instance), placement)
        }
    };
    builder.plugin(placement.build())
}

pub(crate) fn on_window_event(app: &AppHandle, event: WindowEvent) {
    if let WindowEvent::DragDrop(DragDropEvent::Drop { paths, .. }) = event {
        incoming::open_or_import(app, paths.into_iter().map(UserFile::Path).collect());
    }
}

/// With no extensions, it offers every file.
pub(crate) fn file_dialog(window: &WebviewWindow, extensions: &[&str]) -> FileDialogBuilder<Wry> {
    let dialog = window.dialog().file().set_parent(window);
    // macOS joins all filters into one and takes `*` literally, so other files could not be chosen.
    if extensions.is_empty() || cfg!(target_os = "macos") {
        return dialog;
    }
    let in_capitals: Vec<_> = extensions.iter().map(|extension| extension.to_uppercase()).collect();
    let all: Vec<_> = in_capitals.iter().map(String::as_str).collect();
    dialog.add_filter(in_capitals.join(", "), &[extensions, &all].concat()).add_filter("*", &["*"])
}

pub(crate) fn pick_folder(dialog: FileDialogBuilder<Wry>) -> Option<PathBuf> {
    dialog.blocking_pick_folder()?.into_path().ok()
}

/// A second launch hands its file to this one, and ends.
fn on_second_launch(app: &AppHandle, argv: Vec<String>, working_folder: String) {
    if let Some(file) = Args::try_parse_from(argv).ok().and_then(|args| args.file) {
        incoming::open_or_import(app, vec![UserFile::Path(Path::new(&working_folder).join(file))]);
    }
    if let Some(window) = app.get_webview_window("main") {
        // The window manager is free to refuse.
        _ = window.unminimize().and_then(|()| window.set_focus());
    }
}
