//! A network that is only lent, as on a phone.

use std::fs;
use std::io::{self, Read};
use std::path::Path;

use dipan_net::LoadError;
use dipan_session::{Command, Seat, SessionError, Start};
use dipan_store::Settings;

use crate::common::{App, two_people};

const NETWORK: &[u8] = include_bytes!("../../../net/weights/dipan.bin.gz");

fn kept(folder: &Path) -> Vec<(String, Vec<u8>)> {
    let files = fs::read_dir(folder.join("networks")).unwrap().map(|it| it.unwrap());
    files.map(|it| (it.file_name().into_string().unwrap(), fs::read(it.path()).unwrap())).collect()
}

#[test]
fn the_copy_plays_even_after_the_data_folder_has_moved() {
    let scratch = tempfile::tempdir().unwrap();
    let (old, new) = (scratch.path().join("old"), scratch.path().join("new"));
    let app = App::start(&old, Start::LastGame);
    let named = app.host.keep_network("b6.bin.gz".into(), Ok(NETWORK)).unwrap();
    drop(app);
    fs::rename(&old, &new).unwrap();

    let (app, mut settings) = (App::start(&new, Start::LastGame), Settings::default());
    settings.network_file = Some(named.display().to_string());
    app.host.configure(&settings);
    let mut setup = two_people(9);
    setup.seats.white = Seat::Network;
    app.host.command(Command::NewGame { setup }).unwrap();
    let view = app.play("E5");
    assert_eq!(view["move_number"], 2);
    assert_eq!(view["players"]["white"]["seat"]["kind"], "network");
}

#[test]
fn a_name_chooses_no_path_and_only_a_whole_network_replaces_the_copy() {
    let folder = tempfile::tempdir().unwrap();
    let app = App::start(folder.path(), Start::LastGame);
    app.host.keep_network("first.bin.gz".into(), Ok(NETWORK)).unwrap();
    app.host.keep_network("../../a\\b 棋.gz".into(), Ok(NETWORK)).unwrap();

    let cause = |file: &mut dyn Read| match app.host.keep_network("ab.gz".into(), Ok(file)) {
        Err(SessionError::CannotLoadNetwork { cause, .. }) => cause,
        other => panic!("{other:?}"),
    };
    assert_eq!(cause(&mut &NETWORK[..NETWORK.len() / 2]), LoadError::Truncated);
    assert_eq!(cause(&mut io::repeat(0xff)), LoadError::Foreign);
    assert!(kept(folder.path()) == [("ab.gz".to_owned(), NETWORK.to_vec())]);
}
