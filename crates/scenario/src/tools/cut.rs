//! `cut`, by fields or by bytes.

use crate::options::{Flag, Options};

const FLAGS: &[Flag] = &[
    Flag::valued("fields").short('f'),
    Flag::valued("delimiter").short('d'),
    Flag::valued("characters").short('c'),
    Flag::valued("bytes").short('b'),
    Flag::switch("only-delimited").short('s'),
    Flag::switch("complement"),
    Flag::valued("output-delimiter"),
];

const MAX_RANGES: usize = 100;

#[derive(Clone)]
pub(super) struct Cut {
    /// The first and last position of each, from 1.
    ranges: Vec<(u32, u32)>,
    complements: bool,
    /// None if it cuts bytes.
    delimiter: Option<char>,
    joiner: String,
    only_delimited: bool,
}

impl Cut {
    pub fn parse(args: &[String]) -> Result<(Cut, Options), String> {
        // In `-d=`, the sign is the delimiter.
        let args: Vec<String> =
            args.iter().map(|arg| if arg == "-d=" { "--delimiter==" } else { arg }.to_owned()).collect();
        let options = Options::parse(&args, FLAGS)?;
        let lists: Vec<_> =
            options.given().filter(|(flag, _)| ["fields", "characters", "bytes"].contains(flag)).collect();
        let (by_fields, list) = match lists.as_slice() {
            [] => return Err(misuse("you must specify a list of bytes, characters, or fields")),
            [(flag, list)] => (*flag == "fields", list),
            _ => return Err(misuse("only one list may be specified")),
        };
        let delimiter = match options.value("delimiter").map(str::as_bytes) {
            Some(_) if !by_fields => {
                return Err(misuse("an input delimiter may be specified only when operating on fields"));
            }
            None => '\t',
            Some([]) => '\0',
            Some([b'\n']) => return Err("a line end is not supported as the delimiter".to_owned()),
            Some([byte]) => char::from(*byte),
            Some(_) => return Err(misuse("the delimiter must be a single character")),
        };
        let joiner = match options.value("output-delimiter") {
            Some(joiner) if by_fields && joiner.len() <= 16 => joiner.to_owned(),
            Some(_) => return Err("--output-delimiter is supported only with -f, and up to 16 bytes".to_owned()),
            None => delimiter.to_string(),
        };
        let ranges: Vec<_> =
            list.split([',', ' ']).map(|range| parse_range(range, by_fields)).collect::<Result<_, _>>()?;
        if ranges.len() > MAX_RANGES {
            return Err(format!("the list has more than {MAX_RANGES} parts, which is the limit"));
        }
        let (complements, only_delimited) = (options.is_on("complement"), options.is_on("only-delimited"));
        Ok((Cut { ranges, complements, delimiter: by_fields.then_some(delimiter), joiner, only_delimited }, options))
    }

    pub fn read_line(&self, line: &str, stdout: &mut String) {
        let is_wanted = |position: &u32| {
            self.ranges.iter().any(|(first, last)| (first..=last).contains(&position)) != self.complements
        };
        match self.delimiter {
            Some(delimiter) if line.contains(delimiter) => {
                let fields = (1..).zip(line.split(delimiter)).filter(|(position, _)| is_wanted(position));
                for (index, (_, field)) in fields.enumerate() {
                    stdout.extend([if index > 0 { &self.joiner } else { "" }, field]);
                }
            }
            Some(_) if self.only_delimited => return,
            Some(_) => stdout.push_str(line),
            None => {
                let bytes = (1..).zip(line.bytes()).filter(|(position, _)| is_wanted(position));
                stdout.push_str(&String::from_utf8_lossy(&bytes.map(|(_, byte)| byte).collect::<Vec<_>>()));
            }
        }
        stdout.push('\n');
    }
}

fn parse_range(range: &str, by_fields: bool) -> Result<(u32, u32), String> {
    let (all, one) =
        if by_fields { ("fields", "field value") } else { ("byte/character positions", "byte/character position") };
    let position = |written: &str, otherwise: u32| match written {
        "" => Ok(otherwise),
        _ => written.parse().map_err(|_| misuse(&format!("invalid {one} '{written}'"))),
    };
    let (first, last) = match range.split_once('-') {
        Some(("", "")) => return Err(misuse("invalid range with no endpoint: -")),
        Some((first, last)) => (position(first, 1)?, position(last, u32::MAX)?),
        None => (position(range, 0)?, position(range, 0)?),
    };
    match first {
        0 => Err(misuse(&format!("{all} are numbered from 1"))),
        _ if last < first => Err(misuse("invalid decreasing range")),
        _ => Ok((first, last)),
    }
}

fn misuse(what: &str) -> String {
    super::misuse("cut", what)
}
