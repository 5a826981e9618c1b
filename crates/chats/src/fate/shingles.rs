//! Every run of a few tokens in a project, sorted so that each can be looked up.

use std::ops::Range;

use super::tokens::{Kind, Token, mix};

/// A run that occurs more often is looked up in its first places only, which bounds the work.
const PLACES: usize = 64;

pub struct Shingles {
    width: usize,
    /// Whether all names count as one, so that renamed code still matches.
    ignores_names: bool,
    /// A run's hash above its place among the project's tokens.
    entries: Vec<u64>,
}

/// The stretch of one file that has most of a block.
pub struct Overlap {
    pub place: Range<usize>,
    /// For each token of the block.
    pub is_found: Vec<bool>,
}

impl Shingles {
    pub fn new(tokens: &[Token], width: usize, ignores_names: bool) -> Self {
        let mut shingles = Self { width, ignores_names, entries: Vec::new() };
        let runs = tokens.windows(width).enumerate();
        shingles.entries = runs.map(|(at, run)| pair(shingles.hash(run) as usize, at)).collect();
        shingles.entries.sort_unstable();
        shingles
    }

    /// Where `block` stands token for token.
    pub fn copies(&self, block: &[Token], project: &[Token]) -> Vec<Range<usize>> {
        let runs = block.windows(self.width).map(|run| self.places(run)).enumerate();
        let Some((offset, rarest)) = runs.min_by_key(|(_, places)| places.len()) else {
            return Vec::new();
        };
        let starts = rarest.iter().filter_map(|&entry| low(entry).checked_sub(offset));
        let is_same = |there: &[Token]| there.iter().zip(block).all(|(a, b)| a.hash == b.hash);
        let places = starts.map(|start| start..start + block.len());
        places.filter(|place| project.get(place.clone()).is_some_and(is_same)).collect()
    }

    /// The stretch may be twice as long as `block`, to allow for what the student added.
    pub fn overlap(&self, block: &[Token], file_of: &dyn Fn(usize) -> usize) -> Option<Overlap> {
        let mut hits = Vec::new();
        for (at, run) in block.windows(self.width).enumerate() {
            hits.extend(self.places(run).iter().map(|&entry| pair(low(entry), at)));
        }
        hits.sort_unstable();
        let mut counts = vec![0u32; block.len()];
        let (mut first, mut distinct, mut most, mut best) = (0, 0, 0, 0..0);
        for (last, &hit) in hits.iter().enumerate() {
            distinct += usize::from(counts[low(hit)] == 0);
            counts[low(hit)] += 1;
            while high(hit) - high(hits[first]) > 2 * block.len()
                || file_of(high(hit)) != file_of(high(hits[first]))
                || counts[low(hits[first])] > 1
            {
                counts[low(hits[first])] -= 1;
                distinct -= usize::from(counts[low(hits[first])] == 0);
                first += 1;
            }
            if distinct > most {
                (most, best) = (distinct, first..last + 1);
            }
        }
        let (hits, mut is_found) = (&hits[best], vec![false; block.len()]);
        for &hit in hits {
            is_found[low(hit)..][..self.width].fill(true);
        }
        Some(Overlap { place: high(*hits.first()?)..high(*hits.last()?) + self.width, is_found })
    }

    fn places(&self, run: &[Token]) -> &[u64] {
        let hash = self.hash(run) as usize;
        let from = &self.entries[self.entries.partition_point(|&entry| high(entry) < hash)..];
        &from[..from.iter().take(PLACES).take_while(|&&entry| high(entry) == hash).count()]
    }

    fn hash(&self, run: &[Token]) -> u32 {
        let value =
            |it: &Token| if self.ignores_names && it.kind == Kind::Name { 0 } else { it.hash };
        run.iter().map(value).fold(0, mix)
    }
}

/// Two numbers of 32 bits in one, which sorts by the first.
fn pair(high: usize, low: usize) -> u64 {
    (high as u64) << 32 | low as u64
}

fn high(pair: u64) -> usize {
    (pair >> 32) as usize
}

fn low(pair: u64) -> usize {
    pair as u32 as usize
}
