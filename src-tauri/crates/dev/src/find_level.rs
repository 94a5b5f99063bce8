//! Has each opponent from 25 to 1 kyu play five games on 9×9 as a new user of "Match my level", and
//! prints whom it is matched with after them.

use anyhow::{Context, Result, anyhow};
use dipan_engine::{Cancel, Level, Player};
use dipan_rules::Move;
use dipan_session::{Action, Command, Experience, Opponents, Session, SessionError, Setup};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The users say that they have played a little, instead of that they are new
    #[arg(long)]
    little: bool,
}

pub(crate) fn run(args: &Args) -> Result<()> {
    let experience = if args.little { Experience::Little } else { Experience::New };
    let mut errors = Vec::new();
    for kyu in (1..=25).rev() {
        let level: Level = format!("{kyu}k").parse()?;
        let (mut session, opponents) = (
            Session::new(dipan_session::Environment::real()),
            Opponents::new(&dipan_session::Environment {
                seed: 100 * kyu,
                ..dipan_session::Environment::real()
            }),
        );
        let mut player = level.new_player(kyu);
        session.apply(Command::DeclareExperience { experience }).map_err(to_anyhow)?;
        for _ in 0..5 {
            play_matched_game(&mut session, &opponents, &mut *player)?;
        }
        let matched = session
            .setup_hints(&Setup::default())
            .map_err(to_anyhow)?
            .level
            .context("no opponent")?;
        println!("{level} meets {matched}");
        errors.push((matched.rank().kyu() - level.rank().kyu()).abs());
    }
    let near = errors.iter().filter(|&&error| error <= 3.0).count();
    let mean = errors.iter().sum::<f32>() / errors.len() as f32;
    println!("{mean:.1} ranks off, and {near} of {} within three", errors.len());
    Ok(())
}

fn play_matched_game(
    session: &mut Session,
    opponents: &Opponents,
    player: &mut dyn Player,
) -> Result<()> {
    let cancel = Cancel::default();
    session.apply(Command::NewGame { setup: Setup::default() }).map_err(to_anyhow)?;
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
        session.apply(command).map_err(to_anyhow)?;
    }
}

fn to_anyhow(error: SessionError) -> anyhow::Error {
    anyhow!("{error:?}")
}
