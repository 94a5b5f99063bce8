//! Which encoding a file is in. `CA` is only a witness: programs write their default whatever the
//! text, and editors convert a file and leave it as it was.

use std::ops::RangeInclusive;

use chardetng::EncodingDetector;
use encoding_rs::{BIG5, EUC_JP, EUC_KR, Encoding, GBK, SHIFT_JIS, UTF_8, UTF_16BE, UTF_16LE};

use super::mend;

const SAMPLE_BYTES: usize = 1 << 20;
/// With this many bytes that are not ASCII, the detector is surer than `CA`.
const AMPLE: usize = 200;

/// The first bytes of each encoding's everyday characters. Hangul's lie within those of everyday
/// Chinese, so it has to be tried first.
static EVERYDAY: [(&Encoding, RangeInclusive<u8>); 4] =
    [(EUC_KR, 0xB0..=0xC8), (GBK, 0xA1..=0xD7), (BIG5, 0xA1..=0xC6), (SHIFT_JIS, 0x81..=0x98)];

pub(super) fn certain(bytes: &[u8]) -> Option<&'static Encoding> {
    let marked = Encoding::for_bom(bytes).map(|(encoding, _)| encoding);
    marked.or_else(|| unmarked_utf_16(bytes)).or_else(|| is_utf_8(bytes).then_some(UTF_8))
}

pub(super) fn declared(bytes: &[u8]) -> Option<&'static Encoding> {
    let is_property = |window: &[u8]| !window[0].is_ascii_uppercase() && &window[1..] == b"CA[";
    let start = bytes.windows(4).position(is_property)? + 4;
    by_label(bytes[start..].split(|&byte| byte == b']').next()?)
        .filter(|it| it.is_ascii_compatible())
}

/// The web's names, and those of Windows' code pages.
pub(super) fn by_label(label: &[u8]) -> Option<&'static Encoding> {
    let plain: Vec<u8> = label.iter().copied().filter(u8::is_ascii_alphanumeric).collect();
    Encoding::for_label_no_replacement(label).or(match plain.to_ascii_lowercase().as_slice() {
        b"cp932" | b"shiftjis" => Some(SHIFT_JIS),
        b"cp936" | b"ms936" | b"euccn" => Some(GBK),
        b"cp949" | b"ms949" | b"uhc" | b"euckr" => Some(EUC_KR),
        b"cp950" | b"ms950" | b"big5" => Some(BIG5),
        _ => None,
    })
}

pub(super) fn likeliest(bytes: &[u8], declared: Option<&'static Encoding>) -> &'static Encoding {
    let sample = mend::without_cut_characters(&bytes[..bytes.len().min(SAMPLE_BYTES)]);
    let mut detector = EncodingDetector::new();
    detector.feed(&sample, bytes.len() <= SAMPLE_BYTES);
    let mut guess = detector.guess(None, false);
    let foreign = sample.iter().filter(|byte| !byte.is_ascii()).count();
    // Given only a name or two, the detector leans to European encodings.
    if (guess.is_single_byte() || guess == EUC_JP) && (4..AMPLE).contains(&foreign) {
        let mut candidates = EVERYDAY.iter().map(|&(encoding, _)| encoding);
        guess = candidates.find(|it| everyday_share(&sample, it) == Some(1.0)).unwrap_or(guess);
    }
    let Some(declared) = declared else { return guess };
    let is_overruled = if declared.is_single_byte() {
        everyday_share(&sample, guess).is_some_and(|share| share >= 0.5) && foreign >= 4
    } else if declared.output_encoding() == UTF_8 {
        !is_clean(&sample, declared)
    } else {
        let is_rival = !guess.is_single_byte() && (guess, declared.name()) != (GBK, "gb18030");
        let is_unlikely = everyday_share(&sample, declared).is_some_and(|share| share < 0.5);
        let is_likelier = everyday_share(&sample, guess) > everyday_share(&sample, declared);
        (!is_clean(&sample, declared) && is_clean(&sample, guess) && (is_rival || foreign < 4))
            || (is_rival && (foreign >= AMPLE || (is_unlikely && is_likelier)))
    };
    if is_overruled { guess } else { declared }
}

/// Records are mostly ASCII, so every other byte is zero.
fn unmarked_utf_16(bytes: &[u8]) -> Option<&'static Encoding> {
    let pairs = || bytes.chunks_exact(2).take(2048);
    let [first, second] = [0, 1].map(|half| pairs().filter(|pair| pair[half] == 0).count());
    let is_most = |zeros: usize, others: usize| zeros * 4 > pairs().len() && zeros > 4 * others;
    [(is_most(second, first), UTF_16LE), (is_most(first, second), UTF_16BE)]
        .into_iter()
        .find_map(|(fits, encoding)| fits.then_some(encoding))
}

/// Allowing for names cut short, and for a rare damaged byte in a long text.
fn is_utf_8(bytes: &[u8]) -> bool {
    if str::from_utf8(bytes).is_ok() {
        return true;
    }
    let (mut wide, mut cut, mut wrong, mut offset) = (0, 0, 0, 0);
    for chunk in bytes.utf8_chunks() {
        wide += chunk.valid().bytes().filter(|&byte| byte >= 0xE0).count();
        offset += chunk.valid().len() + chunk.invalid().len();
        match (chunk.invalid(), bytes.get(offset)) {
            ([], _) => {}
            ([0xC2..=0xF4, ..], None | Some(b']' | b'\\' | b' ' | b'(' | b'\r' | b'\n')) => {
                cut += 1
            }
            _ => wrong += 1,
        }
    }
    wide >= cut + 10 * wrong
}

fn is_clean(bytes: &[u8], encoding: &'static Encoding) -> bool {
    encoding.decode_without_bom_handling_and_without_replacement(bytes).is_some()
}

/// `None` for an encoding that is not in the table, or that the bytes cannot be in.
fn everyday_share(bytes: &[u8], encoding: &'static Encoding) -> Option<f32> {
    let (_, firsts) = EVERYDAY.iter().find(|it| it.0 == encoding && is_clean(bytes, encoding))?;
    let lowest_second = if encoding == BIG5 || encoding == SHIFT_JIS { 0x40 } else { 0xA1 };
    let (mut rest, mut everyday, mut all) = (bytes.iter(), 0, 0);
    while let Some(first) = rest.find(|byte| !byte.is_ascii()) {
        let is_pair = rest.next().is_some_and(|&second| second >= lowest_second);
        everyday += usize::from(is_pair && firsts.contains(first));
        all += 1;
    }
    Some(everyday as f32 / all.max(1) as f32)
}
