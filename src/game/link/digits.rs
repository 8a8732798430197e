//! Numbers and text in base 62.

const DIGITS: &[u8; 62] = b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
pub const BASE: u32 = DIGITS.len() as u32;

/// In text, this is followed by a character's number in two digits: enough for most alphabets.
const NEAR: char = 'X';
/// This is followed by a character's number in four digits.
const FAR: char = 'Q';

#[derive(Default)]
pub struct Writer(pub String);

impl Writer {
    #[inline(never)] // As for `Reader::digit`.
    pub fn digit(&mut self, value: usize) {
        self.0.push(DIGITS[value % DIGITS.len()].into());
    }

    /// The last `width` digits of a number, highest first.
    pub fn number(&mut self, value: u32, width: usize) {
        for place in (0..width as u32).rev() {
            self.digit((value / BASE.pow(place)) as usize);
        }
    }

    /// The number of characters, and then each: as itself where it is a letter or a digit.
    pub fn text(&mut self, text: &str) {
        self.number(text.chars().count() as u32, 2);
        for character in text.chars() {
            if character.is_ascii_alphanumeric() && character != NEAR && character != FAR {
                self.0.push(character);
            } else {
                let (escape, width) = if u32::from(character) < BASE * BASE { (NEAR, 2) } else { (FAR, 4) };
                self.0.push(escape);
                self.number(character.into(), width);
            }
        }
    }
}

/// What is left to read. Each method gives `None` where the digits run out or make no sense.
pub struct Reader<'a>(pub &'a [u8]);

impl Reader<'_> {
    #[inline(never)] // A copy at each of its many calls adds kilobytes to the download.
    pub fn digit(&mut self) -> Option<usize> {
        Some(usize::from(match *self.0.split_off_first()? {
            digit @ b'0'..=b'9' => digit - b'0',
            capital @ b'A'..=b'Z' => capital - b'A' + 10,
            small @ b'a'..=b'z' => small - b'a' + 36,
            _ => return None,
        }))
    }

    pub fn number(&mut self, width: usize) -> Option<u32> {
        (0..width).try_fold(0u32, |high, _| high.checked_mul(BASE)?.checked_add(self.digit()? as u32))
    }

    pub fn text(&mut self) -> Option<String> {
        let mut text = String::new();
        for _ in 0..self.number(2)? {
            text.push(match char::from(*self.0.split_off_first()?) {
                NEAR => char::from_u32(self.number(2)?)?,
                FAR => char::from_u32(self.number(4)?)?,
                plain => plain,
            });
        }
        Some(text)
    }
}
