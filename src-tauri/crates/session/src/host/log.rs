//! What goes into the log: codes, and never a value, since values hold the user's texts.

use std::env::consts::{ARCH, OS};

use serde::Serialize;
use serde_json::Value;

use super::Host;
use crate::error::SessionError;

impl Host {
    /// Has every panic of the process logged by its place in the source.
    pub fn log_panics(&self) {
        let (host, usual) = (self.downgrade(), std::panic::take_hook());
        std::panic::set_hook(Box::new(move |panic| {
            if let Some(place) = panic.location() {
                // The folders above may have the user's name in them.
                let mut parts: Vec<_> = place.file().rsplit(['/', '\\']).take(3).collect();
                parts.reverse();
                let line = format!("panic {}:{}", parts.join("/"), place.line());
                host.with(|host| host.folder().log(&line));
            }
            usual(panic);
        }));
    }

    pub(super) fn log_start(&self) {
        self.folder().log(&format!("start {} {OS} {ARCH}", env!("CARGO_PKG_VERSION")));
    }

    /// An illegal move is no fault of the app's.
    pub(super) fn log_refusal(&self, error: &SessionError) {
        if !matches!(error, SessionError::IllegalMove { .. } | SessionError::NotAllowedNow) {
            self.log("refused", error);
        }
    }

    pub(super) fn log(&self, kind: &str, event: &impl Serialize) {
        let mut words = vec![kind];
        let event = serde_json::to_value(event).unwrap_or_default();
        collect_codes(&event, &mut words);
        self.folder().log(&words.join(" "));
    }
}

fn collect_codes<'a>(value: &'a Value, codes: &mut Vec<&'a str>) {
    codes.extend(["code", "during"].into_iter().filter_map(|key| value[key].as_str()));
    for inner in value.as_object().into_iter().flat_map(|fields| fields.values()) {
        collect_codes(inner, codes);
    }
}
