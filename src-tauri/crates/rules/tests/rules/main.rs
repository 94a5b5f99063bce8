//! The rules crate's tests form one program, which is quicker to build than many.

mod clock;
mod count;
mod play;
mod presets;
