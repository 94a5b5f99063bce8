//! Tells whether two files hold the same game.

use crate::Record;

const CRC: crc::Crc<u64> = crc::Crc::<u64>::new(&crc::CRC_64_XZ);

impl Record {
    /// A hash of the tree's moves and properties. It ignores how the file was written: the order of
    /// properties, line ends, the header that an editor adds, and Dipan's private properties.
    pub fn fingerprint(&self) -> u64 {
        let mut digest = CRC.digest();
        digest.update(&[self.size().columns() as u8, self.size().rows() as u8]);
        let mut stack = vec![Record::ROOT];
        while let Some(id) = stack.pop() {
            let (node, children) = (&self[id], self.children(id));
            digest.update(&(children.len() as u32).to_le_bytes());
            if let Some((color, played)) = node.played {
                let [x, y] =
                    played.point().map_or([u8::MAX; 2], |point| [point.x() as u8, point.y() as u8]);
                digest.update(&[color.letter() as u8, x, y]);
            }
            let counted = node.normalized_properties().filter(|(name, _)| !name.starts_with("DP"));
            let mut counted: Vec<_> = counted.filter(|(_, text)| !text.is_empty()).collect();
            counted.sort_unstable();
            counted.dedup();
            for (name, text) in counted {
                for part in [name, &text] {
                    digest.update(part.as_bytes());
                    digest.update(&[0xFF]);
                }
            }
            stack.extend(children);
        }
        digest.finalize()
    }
}
