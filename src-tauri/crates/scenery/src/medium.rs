/// What a board is shown on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Medium {
    Real,
    Screen,
    Print,
}
