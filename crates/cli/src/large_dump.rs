//! Cuts a large dump down while it is read, so that memory follows what is kept.

use std::collections::BTreeSet;
use std::io::Read;

use encoding_rs::{Decoder, DecoderResult};
use schedlab_api::{Object, Value};
use schedlab_message::Message;
use schedlab_scenario::import::{Dump, Reader};

/// A dump up to this size stays as it is, for `cat` and `kubectl apply`.
pub const MAX_WHOLE_BYTES: usize = 32 << 20;

/// The largest dump that the command line reads.
const MAX_BYTES: u64 = 4 << 30;

const PIECE_BYTES: usize = 1 << 20;

/// The packed text of a file that begins with `head`. If that is not the start of a dump, `None`, and `rest` is unread.
///
/// `size` is the whole file's, or 0 if that is not known. With `has_fallback`, a fault in `head` gives `None` too.
pub fn pack(head: &[u8], rest: &mut dyn Read, size: u64, has_fallback: bool) -> Result<Option<String>, String> {
    let mut reading = Reading { decoder: encoding_rs::UTF_8.new_decoder(), reader: Reader::default(), bytes: 0 };
    if !starts_as_data(head) {
        return Ok(None);
    }
    let check_size = |bytes: u64| match bytes > MAX_BYTES {
        true => Err(format!("it is larger than {} GiB, which is the limit for a dump", MAX_BYTES >> 30)),
        false => Ok(()),
    };
    check_size(size)?;
    let outcome = head.chunks(PIECE_BYTES).try_for_each(|piece| reading.push(piece));
    if !reading.reader.is_dump() || (outcome.is_err() && has_fallback) {
        return Ok(None);
    }
    outcome?;
    let mut piece = Vec::new();
    while rest.take(PIECE_BYTES as u64).read_to_end(&mut piece).map_err(|error| error.to_string())? > 0 {
        reading.push(&piece)?;
        check_size(reading.bytes)?;
        piece.clear();
    }
    let dump = reading.reader.finish().map_err(Message::from).and_then(Dump::unless_empty);
    Ok(Some(dump.map_err(|problem| problem.to_string())?.packed_text()))
}

/// Whether the text is YAML or JSON, and not a script, which may have a dump in a here-document.
fn starts_as_data(head: &[u8]) -> bool {
    let (text, ..) = encoding_rs::UTF_8.decode(&head[..head.len().min(PIECE_BYTES)]);
    let mut first_words = text.lines().filter_map(|line| line.split_whitespace().next());
    let first = first_words.find(|word| !word.starts_with('#')).unwrap_or_default();
    first.starts_with('{') || first == "---" || first.ends_with(':')
}

struct Reading {
    /// It honours a byte-order mark.
    decoder: Decoder,
    reader: Reader,
    bytes: u64,
}

impl Reading {
    fn push(&mut self, piece: &[u8]) -> Result<(), String> {
        self.bytes += piece.len() as u64;
        let room = self.decoder.max_utf8_buffer_length_without_replacement(piece.len());
        let mut text = String::with_capacity(room.unwrap_or_default());
        let (result, _) = self.decoder.decode_to_string_without_replacement(piece, &mut text, false);
        self.reader.push(&text).map_err(|fault| Message::from(fault).to_string())?;
        if result == DecoderResult::InputEmpty {
            return Ok(());
        }
        Err(format!(
            "line {} is not valid {}; save the file as UTF-8",
            self.reader.line(),
            self.decoder.encoding().name()
        ))
    }
}

/// A packed dump as YAML, without the pods and ReplicaSets for which their owners speak.
pub fn manifests(packed: &str) -> Result<String, Message> {
    let dump = Dump::read(packed)?;
    let key = |kind: &Value, object: &Value, name: &str| format!("{}/{}/{name}", kind.text(), object.namespace());
    let present: BTreeSet<String> = dump.objects().map(|object| key(&object["kind"], &object, object.name())).collect();
    let is_spoken_for = |object: &Value| {
        let mut owners = object["metadata"]["ownerReferences"].items().iter();
        matches!(object["kind"].text(), "Pod" | "ReplicaSet")
            && owners.any(|owner| {
                owner["controller"].flag() && present.contains(&key(&owner["kind"], object, owner["name"].text()))
            })
    };
    let documents = dump.objects().filter(|object| !is_spoken_for(object));
    Ok(documents.map(|object| format!("---\n{}", schedlab_api::yaml::to_string(&object))).collect())
}
