//! Writes records as SGF, version FF[4].

use crate::{Node, NodeId, Record, value};

const LINE_WIDTH: usize = 72;

enum Step {
    Variation(NodeId),
    Close,
}

impl Record {
    /// The whole tree as SGF, to be stored as UTF-8.
    pub fn to_sgf(&self) -> String {
        self.to_sgf_with(&[])
    }

    /// The tree as SGF with a few nodes replaced, which avoids copying a large record.
    pub fn to_sgf_with(&self, replacements: &[(NodeId, Node)]) -> String {
        let mut text = String::new();
        let mut line_start = 0;
        let mut steps = vec![Step::Variation(Record::ROOT)];
        while let Some(step) = steps.pop() {
            let Step::Variation(first) = step else {
                text.push(')');
                continue;
            };
            text.push('(');
            steps.push(Step::Close);
            for id in self.line_from(first) {
                if text.len() - line_start > LINE_WIDTH {
                    text.push('\n');
                    line_start = text.len();
                }
                text.push(';');
                if id == Record::ROOT {
                    text += &format!("GM[1]FF[4]CA[UTF-8]SZ[{}]", value::format_size(self.size()));
                }
                let replacement = replacements.iter().find(|(replaced, _)| *replaced == id);
                write_node(replacement.map_or(&self[id], |(_, node)| node), &mut text);
                if self.children(id).len() > 1 {
                    steps.extend(self.children(id).iter().rev().copied().map(Step::Variation));
                    break;
                }
            }
        }
        text + "\n"
    }
}

fn write_node(node: &Node, text: &mut String) {
    if let Some((color, played)) = node.played {
        text.push(color.letter());
        text.extend(["[", &played.point().map(value::format_point).unwrap_or_default(), "]"]);
    }
    let mut previous = "";
    for property in &node.properties {
        if *property.name != *previous {
            previous = &property.name;
            text.push_str(previous);
        }
        text.extend(["[", &property.value, "]"]);
    }
}
