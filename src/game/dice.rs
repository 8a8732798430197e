//! Seeded dice. Autosaves rely on these outcomes, so they must never change.

use crate::error::{Code, Error};
use crate::json::Field;
use crate::rules::{Face, Position, Roll, Tile};
use chacha20::ChaCha8Rng;
use rand::{Rng, SeedableRng};

/// The secret that decides a game's rolls.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Seed(String);

impl Seed {
    /// A seed of 1 to 64 characters.
    pub fn new(text: &str) -> Result<Self, Error> {
        Self::read(&Field::root(&text.into(), Code::BadSetup))
    }

    pub(crate) fn read(field: &Field) -> Result<Self, Error> {
        Ok(Self(field.text(1..=64)?.to_string()))
    }

    /// A seed that nobody can guess.
    ///
    /// # Panics
    /// If the system has no source of randomness.
    pub fn fresh() -> Self {
        const DIGITS: &[u8; 32] = b"0123456789abcdefghjkmnpqrstvwxyz";
        let mut bytes = [0; 20];
        assert!(getrandom::fill(&mut bytes).is_ok(), "the system gives no randomness");
        Self(bytes.iter().map(|byte| char::from(DIGITS[usize::from(byte % 32)])).collect())
    }

    /// The seed as it is stored.
    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// One of the seed's independent streams of random numbers, the same on every platform.
    pub fn stream(&self, number: u64) -> ChaCha8Rng {
        let keyed = |key, stream| {
            let mut rng = ChaCha8Rng::from_seed(key);
            rng.set_stream(stream);
            rng
        };
        // Each 32 bytes of the text are stirred into the key by the cipher itself.
        let mut key = [0; 32];
        for chunk in self.0.as_bytes().chunks(32) {
            key.iter_mut().zip(chunk).for_each(|(key, byte)| *key ^= byte);
            keyed(key, self.0.len() as u64).fill_bytes(&mut key);
        }
        keyed(key, number)
    }

    /// The roll of the position's round. It depends only on the seed, the round and the tiles left.
    pub fn roll(&self, position: &Position) -> Roll {
        let mut rng = self.stream(position.round().into());
        let faces = [(); 6].map(|()| Face::ALL[below(&mut rng, Face::ALL.len())]);
        let drawn = below(&mut rng, position.next_tiles().count());
        Roll { faces, tile: position.next_tiles().nth(drawn).unwrap_or(Tile::CupcakeCross) }
    }
}

/// A fair number below `bound`. It is our own because `rand` may change its ranges between releases.
fn below(rng: &mut ChaCha8Rng, bound: usize) -> usize {
    let bound = bound as u32;
    let fair = u32::MAX - u32::MAX % bound;
    loop {
        let number = rng.next_u32();
        if number < fair {
            return (number % bound) as usize;
        }
    }
}
