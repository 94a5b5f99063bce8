use dipan_rules::{Color, Move, Point, PointSet, Size};

use crate::value;

/// These properties describe the file or the program that wrote it.
const FILE_HEADER_PROPERTIES: [&str; 6] = ["AP", "CA", "FF", "GM", "ST", "SZ"];
/// Programs write these numbers with more or fewer decimals.
const DECIMAL_PROPERTIES: [&str; 4] = ["KM", "TM", "BL", "WL"];

/// One value of a property, escaped as in the file.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Property {
    pub(crate) name: Box<str>,
    pub(crate) value: Box<str>,
}

/// One step of a record: at most one move, and any other properties by their SGF names.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Node {
    pub(crate) played: Option<(Color, Move)>,
    pub(crate) properties: Vec<Property>,
}

impl Node {
    pub fn with_move(color: Color, played: Move) -> Node {
        Node { played: Some((color, played)), properties: Vec::new() }
    }

    pub fn played(&self) -> Option<(Color, Move)> {
        self.played
    }

    pub fn set_played(&mut self, color: Color, played: Move) {
        self.played = Some((color, played));
    }

    /// The property's first value as plain text.
    pub fn text(&self, name: &str) -> Option<String> {
        self.values(name).next().map(value::unescape)
    }

    pub fn set_text(&mut self, name: &'static str, text: &str) {
        self.set_values(name, [value::escape(text)]);
    }

    /// The property's points, ranges expanded and values off the board left out.
    pub fn points(&self, name: &str, size: Size) -> impl Iterator<Item = Point> {
        self.values(name).filter_map(move |range| value::parse_range(range, size)).flatten()
    }

    /// Replaces the property's points. An empty list removes the property.
    pub fn set_points(&mut self, name: &'static str, points: impl IntoIterator<Item = Point>) {
        self.set_values(name, points.into_iter().map(value::format_point));
    }

    /// Adds a point to the property's list, or takes it out.
    pub fn set_point(&mut self, name: &'static str, size: Size, point: Point, is_listed: bool) {
        let mut points: PointSet = self.points(name, size).collect();
        if points.contains(point) == is_listed {
            return;
        }
        if is_listed {
            _ = points.insert(point)
        } else {
            points.remove(point)
        }
        self.set_points(name, points.iter());
    }

    pub fn remove(&mut self, name: &str) {
        self.properties.retain(|property| &*property.name != name);
    }

    /// Lists the names and texts of the properties that say something about the game, in a form
    /// that does not depend on the program that wrote them.
    pub(crate) fn normalized_properties(&self) -> impl Iterator<Item = (&str, String)> {
        let about_game = self
            .properties
            .iter()
            .filter(|property| !FILE_HEADER_PROPERTIES.contains(&&*property.name));
        about_game.map(|Property { name, value }| {
            let text = value::unescape(value).replace("\r\n", "\n").replace('\r', "\n");
            let number =
                DECIMAL_PROPERTIES.contains(&&**name).then(|| value::parse_real(&text)).flatten();
            (&**name, number.map_or_else(|| text.trim().to_owned(), |number| number.to_string()))
        })
    }

    pub(crate) fn has(&self, name: &str) -> bool {
        self.values(name).next().is_some()
    }

    pub(crate) fn values(&self, name: &str) -> impl Iterator<Item = &str> {
        let named = self.properties.iter().filter(move |property| &*property.name == name);
        named.map(|property| &*property.value)
    }

    pub(crate) fn set_values(&mut self, name: &str, values: impl IntoIterator<Item = String>) {
        self.remove(name);
        let property = |value: String| Property { name: name.into(), value: value.into() };
        self.properties.extend(values.into_iter().map(property));
    }
}
