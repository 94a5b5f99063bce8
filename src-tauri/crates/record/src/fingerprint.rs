//! Tells whether two files hold the same game.

use crate::Record;

const CRC: crc::Crc<u64> = crc::Crc::<u64>::new(&crc::CRC_64_XZ);

impl Record {
    /// A hash of the tree's moves and properties. It ignores the order of a node's properties, the
    /// program's name and Dipan's private properties.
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
            let all = node.properties.iter().map(|property| [&*property.name, &*property.value]);
            let mut counted: Vec<_> =
                all.filter(|[name, _]| *name != "AP" && !name.starts_with("DP")).collect();
            counted.sort_unstable();
            for text in counted.into_iter().flatten() {
                digest.update(text.as_bytes());
                digest.update(&[0xFF]);
            }
            stack.extend(children);
        }
        digest.finalize()
    }
}
