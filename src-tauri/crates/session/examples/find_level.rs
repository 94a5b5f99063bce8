//! Seats each opponent from 25 to 1 kyu as a new user of "Match my level", for five games on 9×9,
//! and prints whom it is matched with then. The argument is `new` or `little`.

use std::error::Error;

use dipan_engine::{Cancel, Level, Player};
use dipan_rules::Move;
use dipan_session::{Action, Command, Experience, Opponents, Session, SessionError, Setup};

fn main() -> Result<(), Box<dyn Error>> {
    let experience = match std::env::args().nth(1).as_deref() {
        Some("new") => Experience::New,
        Some("little") => Experience::Little,
        _ => return Err("say `new` or `little`".into()),
    };
    let mut errors = Vec::new();
    for kyu in (1..=25).rev() {
        let level: Level = format!("{kyu}k").parse()?;
        let (mut session, opponents) = (Session::default(), Opponents::new(100 * kyu));
        let mut player = level.player(kyu);
        session.apply(Command::DeclareExperience { experience }).map_err(refusal)?;
        for _ in 0..5 {
            play(&mut session, &opponents, &mut *player)?;
        }
        let matched =
            session.setup_hints(&Setup::default()).map_err(refusal)?.level.ok_or("no opponent")?;
        println!("{level} meets {matched}");
        errors.push((matched.rank().kyu() - level.rank().kyu()).abs());
    }
    let near = errors.iter().filter(|&&error| error <= 3.0).count();
    let mean = errors.iter().sum::<f32>() / errors.len() as f32;
    println!("{mean:.1} ranks off, and {near} of {} within three", errors.len());
    Ok(())
}

fn play(
    session: &mut Session,
    opponents: &Opponents,
    player: &mut dyn Player,
) -> Result<(), Box<dyn Error>> {
    let cancel = Cancel::default();
    session.apply(Command::NewGame { setup: Setup::default() }).map_err(refusal)?;
    loop {
        while let Some(job) = session.job() {
            session.receive(job.run(opponents, &cancel)?);
        }
        let command = match serde_json::to_value(session.view())?["phase"].as_str() {
            Some("finished") => return Ok(()),
            Some("counting") => Command::Act { action: Action::AcceptCount },
            _ => {
                let position =
                    dipan_record::read(session.export().as_bytes())?.first.final_position();
                match player.choose(&position, &cancel)?.played() {
                    Some(Move::Place(point)) => Command::Play { point },
                    _ => Command::Act { action: Action::Pass },
                }
            }
        };
        session.apply(command).map_err(refusal)?;
    }
}

fn refusal(error: SessionError) -> String {
    format!("{error:?}")
}
