//! Where the pieces of a dump end must make no difference, and what is kept must survive being packed.
#![no_main]

use schedlab_scenario::import::{Dump, Fault, Reader};

fn read(pieces: &mut dyn Iterator<Item = &str>) -> Result<Dump, Fault> {
    let mut reader = Reader::default();
    for piece in pieces {
        reader.push(piece)?;
    }
    reader.finish()
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    let packed = |dump: Result<Dump, Fault>| dump.map(|dump| dump.packed_text());
    let whole = packed(read(&mut [text].into_iter()));
    assert_eq!(packed(read(&mut text.split_inclusive(|_| true))), whole);
    assert_eq!(packed(read(&mut text.split_inclusive(['\r', '\\', ':', 'e']))), whole);

    // The text may be a packed dump itself, with or without its first line.
    for text in [text, &format!("packed-dump 1\n{text}")] {
        let Ok(dump) = Dump::read(text) else { continue };
        let Ok(kept) = Dump::of(&mut dump.objects()).and_then(Dump::unless_empty) else { continue };
        let again = Dump::read(&kept.packed_text()).unwrap();
        assert!(again.objects().eq(kept.objects()));
    }
});
