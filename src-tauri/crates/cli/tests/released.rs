//! Every public item of each release is still there, with its type: otherwise this does not compile.

#![allow(dead_code, reason = "the uses are compiled, and never run")]
#![allow(unused, clippy::all, reason = "the included files are generated")]

fn any<T>() -> T {
    unreachable!()
}

macro_rules! implements {
    ($type:ty: $bound:path) => {{
        fn check<T: $bound>() {}
        check::<$type>();
    }};
}

mod first {
    use super::any;

    include!("../../../../tests/releases/05453ab/items.rs");
}
