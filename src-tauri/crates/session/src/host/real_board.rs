//! Reads a real board, lets the user check it, and puts it on the table. Reading takes no lock, so
//! the app goes on meanwhile.

use dipan_rules::{Board, Count, Size};

use dipan_territory::Territory;

use super::lock::Host;
use super::messages::RealBoardCommand;
use crate::error::SessionError;
use crate::game::Game;
use crate::game::real_board::RealBoardUse;
use crate::jobs;
use crate::services::real_board::{NewPictures, RealBoard, RealBoardView};
use crate::services::user_files::UserFile;
use crate::session::Input;
use crate::view::View;

impl Host {
    pub(super) fn change_real_board(
        &self,
        command: RealBoardCommand,
    ) -> Result<RealBoardView, SessionError> {
        let square = |side| Size::square(side).map_err(|_| SessionError::BadSize);
        match command {
            RealBoardCommand::ReadPhoto { name, data } => {
                Ok(self.begin_real_board(RealBoard::from_base64(name, &data)?))
            }
            RealBoardCommand::Paint { side } => {
                Ok(self.begin_real_board(RealBoard::Painted(Box::new(Board::new(square(side)?)))))
            }
            RealBoardCommand::PlaceCorners { corners, side } => self.with_real_board(|board| {
                board.place_corners(corners, side.map(square).transpose()?)?;
                Ok(board.view(NewPictures::Straightened))
            }),
            RealBoardCommand::Turn => self.with_real_board(|board| {
                board.turn().map(|()| board.view(NewPictures::Straightened))
            }),
            RealBoardCommand::SetStone { point, color } => self.with_real_board(|board| {
                board.set_stone(point, color).map(|()| board.view(NewPictures::None))
            }),
        }
    }

    pub(super) fn open_photo(&self, file: UserFile) -> Result<RealBoardView, SessionError> {
        Ok(self.begin_real_board(RealBoard::from_file(file)?))
    }

    /// The caller must hold the command lock.
    pub(super) fn use_real_board(&self, usage: RealBoardUse) -> Result<View, SessionError> {
        let board = self.with_real_board(|board| board.legal_board())?;

        self.open_game(Game::of_real_board(board, &usage, self.now().date_naive())?, None)?;
        self.apply_input(Input::SaveAgain)
    }

    /// The land is that of the count if the game has one, and otherwise the map's.
    pub(super) fn photo_with_land(&self) -> Result<Vec<u8>, SessionError> {
        let game = self.game();
        let position = game.position();
        let land = match &game.state().dead {
            Some(dead) => Territory::by_count(position, &Count::new(position, dead)),
            None if game.may_show_map_in_picture(self.settings().fair_game) => {
                jobs::territory(self.map_network().as_deref(), position)
            }
            None => return Err(SessionError::NotAllowedNow),
        };
        self.with_real_board(|board| board.with_land(position.board(), &land))
    }

    fn begin_real_board(&self, board: RealBoard) -> RealBoardView {
        let view = board.view(NewPictures::All);
        *self.0.real_board.lock() = Some(board);
        view
    }

    fn with_real_board<T>(
        &self,
        work: impl FnOnce(&mut RealBoard) -> Result<T, SessionError>,
    ) -> Result<T, SessionError> {
        work(self.0.real_board.lock().as_mut().ok_or(SessionError::NotAllowedNow)?)
    }
}
