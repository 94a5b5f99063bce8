//! Turns a game into a save and back. The format itself is [`dipan_store::save_format`].

use std::sync::Arc;
use std::time::Duration;

use dipan_lan::Room;
use dipan_learn::Review;
use dipan_record::{NodeId, Record};
use dipan_store::save_format::{MarkedNodes, RatingState, SaveHeader};
use dipan_store::{FileFault, Key};

use super::state::Stage;
use super::{Activity, Game, LineInPlay, Provenance};
use crate::setup::Seat;

impl Game {
    pub(crate) fn to_save_text(&self) -> String {
        let line = self.line();
        let tip = self.nearest_surviving_ancestor(line.tip);
        let header = SaveHeader {
            seats: Seat::to_stored(self.played.seats),
            side_seats: self.side.map(|side| Seat::to_stored(side.seats)),
            pairing: self.pairing,
            room: self.room().and_then(Room::to_json_until_end_is_stored),
            is_paused: self.is_paused,
            is_imported: self.is_imported(),
            has_imported_result: self.has_imported_result(),
            source_file: self.source_file.clone(),
            is_recording: self.is_recording(),
            is_away: self.is_away(),
            has_free_handicap: self.free_handicap.is_some(),
            rating: self.rating,
            edits: Some(self.edits).filter(|&edits| edits > 0),
            time_control: self.time_control,
            spent: self.time_control.and(self.spent.as_millis().try_into().ok()),
            review: self.review.as_deref().and_then(|review| serde_json::to_string(review).ok()),
            undone: (tip != line.tip).then(|| self.undone_moves_record(tip).to_sgf()),
            places: MarkedNodes {
                head: Some(line.head),
                tip: Some(tip),
                floor: Some(self.played.floor),
                side_floor: self.side.map(|side| side.floor),
                browsed: self.browsed().map(|browsed| browsed.cursor),
            },
        };
        let mut record = self.exported_record();
        header.write(&mut record);
        record.to_sgf()
    }

    /// Restores a save as it was left, but paused if it would otherwise go on by itself. A plain
    /// SGF record is imported.
    pub(crate) fn load(record: Record) -> Result<Game, FileFault> {
        let Some(header) = SaveHeader::read(&record)? else { return Ok(Game::import(record)) };
        let room = header.room.as_deref().and_then(Room::from_json);
        let is_live = |room: &&Room| room.game().is_some_and(|game| game.outcome().is_none());
        if let Some(mut game) = room.as_ref().filter(is_live).and_then(Game::of_room) {
            game.copy_local_details(record.details());
            if header.is_away {
                game.activity = Activity::AwayFromRoom;
            }
            game.take_pending_changes();
            return Ok(game);
        }

        let mut game = Game { room, ..Game::import(record) };
        game.restore_header_fields(&header)?;
        game.restore_lines(&header);
        if let Some(undone) = &header.undone {
            game.restore_undone(undone);
        }
        game.recompute_state();
        let goes_on = game.is_on_the_clock() || !game.is_persons_turn();
        game.is_paused |= goes_on && game.state.stage == Stage::Playing;
        if header.is_recording && game.can_resume_recording() {
            game.begin_recording();
        } else if let Some(id) = header.places.browsed.filter(|&id| game.record.contains(id)) {
            game.browse_to_node(id);
        }
        Ok(game)
    }

    fn restore_header_fields(&mut self, header: &SaveHeader) -> Result<(), FileFault> {
        // Only a later version can have written a level that is unknown here.
        self.played.seats = Seat::from_stored(&header.seats).ok_or(FileFault::NewerFormat)?;
        Seat::check(&self.played.seats).map_err(|_| FileFault::Damaged)?;
        self.remove_generated_computer_names(&header.seats);
        self.provenance = match (header.has_imported_result, header.is_imported) {
            (true, _) => Provenance::ImportedWithResult,
            (false, true) => Provenance::Imported,
            (false, false) => Provenance::PlayedHere,
        };
        self.source_file.clone_from(&header.source_file);
        self.pairing = header.pairing;
        self.is_paused = header.is_paused;
        self.free_handicap = header.has_free_handicap.then(Default::default);
        self.rating = header.rating;
        if self.rating.state == Some(RatingState::Pending) {
            // Format 1 gave a game no id. Its copies on all devices must get the same one.
            self.rating.id.get_or_insert_with(|| Key(self.record.fingerprint()));
        }
        self.edits = header.edits.unwrap_or(0);
        self.time_control = header.time_control.filter(|control| control.is_playable());
        self.spent = Duration::from_millis(header.spent.unwrap_or(0).into());
        let review = header.review.as_deref().and_then(|json| Review::from_json(json).ok());
        self.review = review.map(Arc::new);
        Ok(())
    }

    fn restore_lines(&mut self, SaveHeader { places, side_seats, .. }: &SaveHeader) {
        let tip = places.tip.filter(|&id| self.record.contains(id)).unwrap_or(self.played.head);
        let head = places.head.filter(|&head| self.is_on_path_to(head, tip)).unwrap_or(tip);
        let Some(floor) = places.floor else { return self.restore_first_release_lines(head, tip) };
        self.played.floor = floor;
        let seats = side_seats.as_ref().and_then(Seat::from_stored);
        let seats = seats.filter(|seats| Seat::check(seats).is_ok());
        if seats.is_some() || head != self.played.head {
            let seats = seats.unwrap_or(self.played.seats);
            self.side =
                Some(LineInPlay { head, tip, floor: places.side_floor.unwrap_or(tip), seats });
        } else {
            self.played.tip = tip;
        }
    }

    /// Saves of the first release hold undone moves in the main line. They become a variation.
    fn restore_first_release_lines(&mut self, head: NodeId, tip: NodeId) {
        if !self.has_imported_result() && tip == self.played.head {
            self.move_head(head);
        } else if head != self.played.head {
            self.begin_side_line(head, tip);
        }
    }

    fn undone_moves_record(&self, start: NodeId) -> Record {
        let mut undone = Record::new(self.record.size());
        let nodes = self.nodes_between(start, self.line().tip).into_iter();
        nodes.fold(Record::ROOT, |at, id| undone.add(at, self.record[id].clone()));
        undone
    }

    fn restore_undone(&mut self, sgf: &str) {
        let Ok(undone) = dipan_record::read(sgf.as_bytes()).map(|file| file.first) else { return };
        if undone.size() != self.record.size() {
            return;
        }
        for id in undone.main_line().skip(1) {
            let added = self.record.add(self.line().tip, undone[id].clone());
            self.record.set_sibling_index(added, None);
            self.line_mut().tip = added;
        }
    }
}
