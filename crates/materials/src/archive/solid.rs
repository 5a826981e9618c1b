//! 7z and tar archives. One file of theirs cannot be read alone, so they are unpacked into memory.

use std::{
    io::{self, BufReader, Read},
    rc::Rc,
};

use learntrace_base::{
    MemorySource, RangeCursor, RangeReader, folder_of, is_skipped_folder, limits,
};
use sevenz_rust2::{ArchiveReader, Password};

use super::paths;
use crate::MaterialCause;

/// What a decoder may take for its dictionary.
const DICTIONARY_KIB: usize = 300 << 10;

/// `format` is what the archive's first bytes say. Dependencies and wrapping folders are left out.
pub fn unpack(
    file: Rc<dyn RangeReader>,
    format: &'static str,
) -> Result<MemorySource, MaterialCause> {
    let (mut unpacked, input) = (Unpacked::default(), BufReader::new(RangeCursor::new(file)));
    let read = match format {
        "7z" => unpacked.seven_zip(input),
        "tar" => unpacked.tar(input),
        "tar.gz" => unpacked.tar(flate2::read::MultiGzDecoder::new(input)),
        "tar.xz" => {
            unpacked.tar(lzma_rust2::XzReader::new_mem_limit(input, true, DICTIONARY_KIB as u32))
        }
        _ => return Err(MaterialCause::ZipOtherFormat { format }),
    };
    read.map_err(|_| unpacked.refusal.take().unwrap_or(MaterialCause::ArchiveDamaged { format }))?;
    let mut files = unpacked.files;
    while let Some((top, _)) = files.first().and_then(|it| it.0.split_once('/'))
        && let top = format!("{top}/")
        && top != ".git/"
        && files.iter().all(|it| it.0.starts_with(&top))
    {
        files.iter_mut().for_each(|it| _ = it.0.drain(..top.len()));
    }
    Ok(files.into_iter().collect())
}

#[derive(Default)]
struct Unpacked {
    files: Vec<(String, Vec<u8>)>,
    kept_bytes: u64,
    /// With those of the files that were left out.
    bytes: u64,
    entries: usize,
    refusal: Option<MaterialCause>,
}

impl Unpacked {
    fn seven_zip(&mut self, input: BufReader<RangeCursor>) -> io::Result<()> {
        let mut archive =
            ArchiveReader::new_with_memory_limit(input, Password::empty(), DICTIONARY_KIB)
                .map_err(io::Error::other)?;
        archive.set_thread_count(1);
        let read = archive.for_each_entries(|entry, content| {
            if !entry.is_directory() {
                self.add(entry.name(), content)?;
            }
            Ok(true)
        });
        read.map_err(io::Error::other)
    }

    fn tar(&mut self, input: impl Read) -> io::Result<()> {
        for entry in tar::Archive::new(input.take(limits::UNPACKED_ARCHIVE_BYTES)).entries()? {
            let mut entry = entry?;
            if entry.header().entry_type().is_file() {
                let name = String::from_utf8_lossy(&entry.path_bytes()).into_owned();
                self.add(&name, &mut entry)?;
            }
        }
        Ok(())
    }

    fn add(&mut self, name: &str, content: &mut dyn Read) -> io::Result<()> {
        let path = paths::clean(name).map_err(|cause| self.refuse(cause))?;
        let folder = folder_of(&path);
        let mut ends = folder.match_indices('/').map(|it| it.0).chain([folder.len()]);
        // Hand-ins are often saved in `out`, and a Git branch may have any name.
        let is_dependency =
            |end| is_skipped_folder(&folder[..end]) && !folder[..end].ends_with("out");
        self.entries += 1;
        if paths::is_litter(&path) || !path.contains(".git/") && ends.any(is_dependency) {
            let room = limits::UNPACKED_ARCHIVE_BYTES.saturating_sub(self.bytes);
            self.bytes += io::copy(&mut content.take(room + 1), &mut io::sink())?;
        } else {
            let (room, mut bytes) =
                (limits::SOLID_ARCHIVE_BYTES.saturating_sub(self.kept_bytes), Vec::new());
            self.kept_bytes += content.take(room + 1).read_to_end(&mut bytes)? as u64;
            bytes.shrink_to_fit();
            self.files.push((path, bytes));
        }
        let is_within = self.kept_bytes <= limits::SOLID_ARCHIVE_BYTES
            && self.bytes <= limits::UNPACKED_ARCHIVE_BYTES
            && self.entries <= limits::FILES;
        let limit_mib = limits::SOLID_ARCHIVE_BYTES >> 20;
        is_within
            .then_some(())
            .ok_or_else(|| self.refuse(MaterialCause::ArchiveTooLarge { limit_mib }))
    }

    fn refuse(&mut self, cause: MaterialCause) -> io::Error {
        self.refusal = Some(cause);
        io::ErrorKind::InvalidData.into()
    }
}
