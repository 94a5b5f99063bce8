use dipan_rules::Color;

/// How a fight has ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Captured,
    /// The stones are shut in without room for two eyes.
    NoRoomForEyes,
    TwoEyes,
    /// The stones have reached the open or a living friend.
    Escaped,
    /// The stones that were to be linked are one chain.
    Joined,
    CutApart,
}

impl Ending {
    pub fn winner(self, defender: Color) -> Color {
        match self {
            Ending::TwoEyes | Ending::Escaped | Ending::Joined => defender,
            Ending::Captured | Ending::NoRoomForEyes | Ending::CutApart => !defender,
        }
    }
}
