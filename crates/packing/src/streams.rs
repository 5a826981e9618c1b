//! Code compresses better when its opcodes and each kind of operand are kept apart.
//!
//! Which stream a byte belongs to depends only on the bytes before it. So any bytes come back as
//! they were, even where an instruction is misread or they are no code at all.

type Streams = [Vec<u8>; 5];

const OPCODES: usize = 0;
const FUNCTIONS: usize = 1;
const CONSTANTS: usize = 2;
const VARIABLES: usize = 3;
const OFFSETS: usize = 4;

/// The streams of the operands that are still to come in one instruction.
#[derive(Default)]
struct Operands(&'static [usize]);

impl Operands {
    fn stream(&self) -> usize {
        self.0.first().copied().unwrap_or(OPCODES)
    }

    /// An operand ends with its first byte below 128.
    fn pass(&mut self, byte: u8) {
        self.0 = match (self.0, byte) {
            // Blocks, branches, and the prefixes of longer opcodes.
            ([], 0x02..=0x04 | 0x0c | 0x0d | 0xfc | 0xfd) => &[OPCODES],
            ([], 0x10) => &[FUNCTIONS],
            ([], 0x20..=0x24) => &[VARIABLES],
            // Loads and stores, whose alignment follows from the opcode.
            ([], 0x28..=0x3e) => &[OPCODES, OFFSETS],
            ([], 0x41 | 0x42) => &[CONSTANTS],
            ([_, rest @ ..], ..0x80) => rest,
            (same, _) => same,
        };
    }
}

#[cfg(any(test, feature = "pack"))]
pub fn deal(code: &[u8]) -> Streams {
    let (mut streams, mut operands) = (Streams::default(), Operands::default());
    for &byte in code {
        streams[operands.stream()].push(byte);
        operands.pass(byte);
    }
    streams
}

/// Fills `code`. `None` if a stream runs out.
pub fn gather(streams: &Streams, code: &mut [u8]) -> Option<()> {
    let (mut streams, mut operands) = (streams.each_ref().map(|it| it.iter()), Operands::default());
    for byte in code {
        *byte = *streams[operands.stream()].next()?;
        operands.pass(*byte);
    }
    Some(())
}
