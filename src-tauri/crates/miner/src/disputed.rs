//! Lists the mined problems that are left out because both GNU Go and KataGo doubt them in
//! `learn/tests/peers.rs`.

use dipan_learn::Topic;

pub(crate) fn is_disputed(topic: Topic, game_number: usize) -> bool {
    let games: &[usize] = match topic {
        // The stone is captured, but the capture can be taken back as a ko.
        Topic::Capture | Topic::Cut => &[3132, 18893, 23403, 25129, 41461, 45973],
        // The stones have enough liberties to count as escaped, but may be driven along the edge.
        Topic::Connect => &[8221, 18324, 30538, 41418],
        // The fight reaches beyond the area that is searched.
        Topic::Live | Topic::Kill => {
            &[1365, 2933, 4560, 15036, 19774, 22917, 27653, 30321, 31994, 45262]
        }
        // Another move may be bigger.
        Topic::Border => &[7321, 43860, 45417],
        _ => &[],
    };
    games.contains(&game_number)
}
