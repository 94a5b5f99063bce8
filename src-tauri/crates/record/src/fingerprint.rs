//! Telling whether two files hold the same game.

use crate::Record;

const CRC: crc::Crc<u64> = crc::Crc::<u64>::new(&crc::CRC_64_XZ);

impl Record {
    /// Equal for two trees with the same moves and properties, in whatever order a node lists them.
    /// The program's name and Dipan's private properties do not count.
    pub fn fingerprint(&self) -> u64 {
        let mut digest = CRC.digest();
        digest.update(&[self.size().columns() as u8, self.size().rows() as u8]);
        let mut waiting = vec![Record::ROOT];
        while let Some(id) = waiting.pop() {
            let (node, children) = (&self[id], self.children(id));
            digest.update(&(children.len() as u32).to_le_bytes());
            if let Some((color, played)) = node.played {
                let [x, y] = played.point().map_or([u8::MAX; 2], |it| [it.x() as u8, it.y() as u8]);
                digest.update(&[color.letter() as u8, x, y]);
            }
            let all = node.properties.iter().map(|it| [&*it.name, &*it.value]);
            let mut counted: Vec<_> =
                all.filter(|[name, _]| *name != "AP" && !name.starts_with("DP")).collect();
            counted.sort_unstable();
            for text in counted.into_iter().flatten() {
                digest.update(text.as_bytes());
                digest.update(&[0xFF]);
            }
            waiting.extend(children);
        }
        digest.finalize()
    }
}
