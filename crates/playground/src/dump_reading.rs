//! Cuts down a large file that the user has opened, piece by piece, if it turns out to be a dump.

use schedlab_api::limits::MAX_PAGE_FILE_BYTES;
use schedlab_message::{Message, message};
use schedlab_scenario::import::{Dump, Fault, Reader};

/// One file on its way in.
#[derive(Default)]
pub struct DumpReading {
    reader: Reader,
    fault: Option<Fault>,
    bytes: usize,
}

impl DumpReading {
    /// Takes the next piece, and says whether the rest is of any use.
    pub fn push(&mut self, piece: &str) -> bool {
        self.bytes = self.bytes.saturating_add(piece.len());
        self.fault = self.reader.push(piece).err();
        self.fault.is_none() && (self.reader.is_dump() || self.bytes <= MAX_PAGE_FILE_BYTES)
    }

    /// The packed dump, or why it cannot be read. `None` leaves the file to be opened as any other.
    ///
    /// If it `fits` in the editor, it is taken only if it is a whole cluster.
    pub fn finish(mut self, name: &str, fits: bool) -> Option<Result<String, Message>> {
        let is_dump = self.reader.is_dump();
        let dump = self.fault.map_or_else(|| self.reader.finish(), Err);
        let is_taken = match &dump {
            Ok(dump) if dump.is_cluster => true,
            Err(Fault::CutOff { .. }) => is_dump,
            _ => is_dump && !fits,
        };
        let packed = || dump.map_err(Message::from).and_then(Dump::unless_empty).map(|dump| dump.packed_text());
        is_taken.then(|| packed().map_err(|problem| message!("notice-bad-dump", file = name, problem)))
    }
}
