//! What is on a page, in points from its top left corner.

use std::rc::Rc;

use super::shaper::Line;

#[derive(Default)]
pub(super) struct Page<'a> {
    pub(super) pictures: Vec<Picture<'a>>,
    /// Above the pictures, in the order of reading.
    pub(super) texts: Vec<Text>,
}

pub(super) struct Picture<'a> {
    pub(super) svg: &'a str,
    pub(super) left: f32,
    pub(super) top: f32,
    pub(super) width: f32,
    pub(super) height: f32,
}

pub(super) struct Text {
    pub(super) line: Rc<Line>,
    pub(super) left: f32,
    pub(super) baseline: f32,
    pub(super) size: f32,
    pub(super) grey: u8,
}
