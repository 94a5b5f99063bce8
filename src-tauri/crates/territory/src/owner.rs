use dipan_rules::Color;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Owner {
    Side(Color),
    Contested,
}

impl Owner {
    /// `B`, `W` or `?`.
    pub fn letter(self) -> char {
        match self {
            Owner::Side(color) => color.letter(),
            Owner::Contested => '?',
        }
    }
}
