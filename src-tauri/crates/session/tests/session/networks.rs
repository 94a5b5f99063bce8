//! A network that is only lent, as on a phone.

use std::fs;

use dipan_session::{Command, InitialGame, Request, Seat, UserFile};
use serde_json::json;

use crate::common::{App, two_people};

const NETWORK: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../net/weights/dipan.bin.gz");

#[test]
fn the_copy_plays_even_after_the_data_folder_has_moved() {
    let scratch = tempfile::tempdir().unwrap();
    let (old, new) = (scratch.path().join("old"), scratch.path().join("new"));
    let app = App::start(&old, InitialGame::LastGame);
    let lent = UserFile::Lent { name: "b6.bin.gz".into(), file: fs::File::open(NETWORK) };
    let request = Request::ChooseNetwork { title: String::new() };
    let path = json!(app.host.handle(request, &mut vec![lent]).unwrap())["value"].take();
    app.change_settings(json!({"network_file": path}));
    drop(app);
    fs::rename(&old, &new).unwrap();

    let app = App::start(&new, InitialGame::LastGame);
    let mut setup = two_people(9);
    setup.seats.white = Seat::Network;
    app.host.command(Command::NewGame { setup }).unwrap();
    let view = app.play("E5");
    assert_eq!(view["move_number"], 2);
    assert_eq!(view["players"]["white"]["seat"]["kind"], "network");
}
