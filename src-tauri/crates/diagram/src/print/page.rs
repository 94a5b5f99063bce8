//! What is on a page, in points from its top left corner.

use std::rc::Rc;

use super::shaper::Line;

#[derive(Default)]
pub(super) struct Page<'a> {
    pub(super) pictures: Vec<Picture<'a>>,
    /// The texts in reading order. They are drawn over the pictures.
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

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Paper {
    #[default]
    A4,
    Letter,
}

impl Paper {
    /// The paper's width and height in points.
    pub(super) fn size(self) -> (f32, f32) {
        match self {
            Paper::A4 => (595.276, 841.89),
            Paper::Letter => (612.0, 792.0),
        }
    }
}
