//! The log holds codes and never values, since values hold the user's texts.

use std::env::consts::{ARCH, OS};
use std::sync::Weak;

use dipan_store::DataFolder;
use serde::Serialize;
use serde_json::Value;

use crate::error::SessionError;

/// Has every panic of the process logged by its place in the source.
pub(crate) fn install_panic_hook(folder: Weak<DataFolder>) {
    let usual_hook = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        if let (Some(place), Some(folder)) = (panic.location(), folder.upgrade()) {
            // The folders above may have the user's name in them.
            let mut parts: Vec<_> = place.file().rsplit(['/', '\\']).take(3).collect();
            parts.reverse();
            folder.log(&format!("panic {}:{}", parts.join("/"), place.line()));
        }
        usual_hook(panic);
    }));
}

pub(crate) fn start(folder: &DataFolder) {
    folder.log(&format!("start {} {OS} {ARCH}", env!("CARGO_PKG_VERSION")));
}

/// An illegal move is no fault of the app's, and is not logged.
pub(crate) fn refusal(folder: &DataFolder, error: &SessionError) {
    if !matches!(error, SessionError::IllegalMove { .. } | SessionError::NotAllowedNow) {
        event(folder, "refused", error);
    }
}

pub(crate) fn event(folder: &DataFolder, kind: &str, event: &impl Serialize) {
    let mut words = vec![kind];
    let event = serde_json::to_value(event).unwrap_or_default();
    collect_codes(&event, &mut words);
    folder.log(&words.join(" "));
}

fn collect_codes<'a>(value: &'a Value, codes: &mut Vec<&'a str>) {
    codes.extend(["code", "during"].into_iter().filter_map(|key| value[key].as_str()));
    for inner in value.as_object().into_iter().flat_map(|fields| fields.values()) {
        collect_codes(inner, codes);
    }
}
