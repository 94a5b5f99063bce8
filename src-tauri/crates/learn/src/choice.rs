//! A choice between lettered points, with the reason for or against each.

use dipan_record::{Mark, Record};
use dipan_rules::{Move, Point, Position};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::exercise::{ExerciseBuilder, LOSS_PROPERTY, REASON_PROPERTY};
use crate::task::{from_serde_name, serde_name_of};
use crate::{Exercise, Task};

/// What is good or bad about a move. The app has a sentence for each variant.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum ChoiceReason {
    Extends,
    HeadOfTwo,
    JumpsOut,
    HoldsCentre,
    Encloses,
    Approaches,
    AnswersApproach,
    MakesBase,
    ThreeThree,
    PushesIn,
    TakesBase,
    BlocksTowardFriend,
    KeepsAwayFromWall,

    EmptyTriangle,
    TooLow,
    Slow,
    TouchesWeakStone,
    NearWall,
    BlocksWrongSide,
    TooDeep,
    LeavesPoint,
}

/// One lettered point.
#[derive(Clone, Copy, Debug)]
pub struct Choice {
    pub point: Point,
    /// After a wrong choice the opponent plays here, or else on the right point.
    pub reply: Option<Point>,
    pub reason: Option<ChoiceReason>,
    /// The points that a wrong choice loses, if they are known.
    pub loss: Option<u32>,
}

/// What is said of one lettered point, once the pupil has chosen.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct ChoiceRemark {
    pub label: String,
    pub reason: ChoiceReason,
    pub loss: Option<u32>,
}

impl Exercise {
    /// Makes a choice between lettered points, of which the first is right.
    pub fn multiple_choice(position: &Position, marked: &[Point], choices: &[Choice]) -> Exercise {
        let (mut builder, pupil) =
            (ExerciseBuilder::for_task(position, Task::Choose, marked), position.to_move());
        let mut lettered: Vec<_> = choices.iter().map(|choice| choice.point).collect();
        lettered.sort_by_key(|point| (point.x(), point.y()));
        for (point, letter) in lettered.into_iter().zip('A'..) {
            builder.mark(point, &Mark::Label(letter.into()));
        }
        for (index, &Choice { point, reply, reason, loss }) in choices.iter().enumerate() {
            let id = builder.add(Record::ROOT, pupil, Move::Place(point));
            builder.set_text(id, REASON_PROPERTY, reason.map(serde_name_of));
            builder.set_text(id, LOSS_PROPERTY, loss.map(|loss| loss.to_string()));
            if index == 0 {
                builder.mark_solved(id);
            } else {
                builder.add(id, !pupil, Move::Place(reply.unwrap_or(choices[0].point)));
            }
        }
        builder.finish()
    }

    /// Gives the letters of a choice, the right one first.
    pub fn choice_letters(&self) -> Vec<String> {
        let record = self.record();
        let points =
            record.children(Record::ROOT).iter().filter_map(|&id| record[id].played()?.1.point());
        points
            .filter(|_| self.task(Record::ROOT) == Some(Task::Choose))
            .map(|at| self.label(at))
            .collect()
    }

    /// Tells why a wrong choice is wrong, and then why the right one is right.
    pub fn choice_remarks(&self, chosen: Move) -> Vec<ChoiceRemark> {
        let (record, pupil) = (self.record(), self.position().to_move());
        let remark = |played: Move| {
            let node = &record[record.child_with_move(Record::ROOT, (pupil, played))?];
            Some(ChoiceRemark {
                label: self.label(played.point()?),
                reason: from_serde_name(node.text(REASON_PROPERTY)?)?,
                loss: node.text(LOSS_PROPERTY).and_then(|loss| loss.parse().ok()),
            })
        };
        let right = self.right_moves(Record::ROOT).filter(|&right| right != chosen);
        std::iter::once(chosen).chain(right).filter_map(remark).collect()
    }
}
