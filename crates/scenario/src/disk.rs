//! The scenario's files. They live in the run: a script never touches the real disk.

use std::rc::Rc;

use schedlab_api::limits::MAX_FILE_BYTES;
use schedlab_kubectl::Files;

pub(crate) const NULL_DEVICE: &str = "/dev/null";

/// The most that all files may hold together, so that copying files cannot exhaust memory.
const MAX_TOTAL_BYTES: usize = 4 * MAX_FILE_BYTES;

/// The name under which a path is stored: `./web.yaml` is `web.yaml`.
pub fn file_name(path: &str) -> &str {
    path.trim_start_matches("./")
}

#[derive(Clone)]
pub(crate) struct Disk {
    files: Rc<Files>,
    total_bytes: usize,
}

impl Disk {
    pub fn new(files: Files) -> Disk {
        Disk { total_bytes: files.values().map(|text| text.len()).sum(), files: Rc::new(files) }
    }

    pub fn files(&self) -> &Files {
        &self.files
    }

    pub fn total_bytes(&self) -> usize {
        self.total_bytes
    }

    pub fn read(&self, path: &str) -> Result<Rc<str>, String> {
        match self.files.get(file_name(path)) {
            Some(text) => Ok(Rc::clone(text)),
            None if path == NULL_DEVICE => Ok("".into()),
            None => Err(no_such_file(path)),
        }
    }

    pub fn write(&mut self, name: &str, text: Rc<str>) -> Result<(), String> {
        if name == NULL_DEVICE {
            return Ok(());
        }
        let total_bytes = self.total_bytes - self.files.get(name).map_or(0, |old| old.len()) + text.len();
        if text.len() > MAX_FILE_BYTES {
            return Err(format!("{name} would be larger than {} MiB, which is the limit", MAX_FILE_BYTES >> 20));
        }
        if total_bytes > MAX_TOTAL_BYTES {
            return Err(format!("the files would hold more than {} MiB, which is the limit", MAX_TOTAL_BYTES >> 20));
        }
        self.total_bytes = total_bytes;
        Rc::make_mut(&mut self.files).insert(name.to_owned(), text);
        Ok(())
    }

    /// Adds to a file, and returns the number of bytes that were copied.
    pub fn append(&mut self, name: &str, text: &str) -> Result<usize, String> {
        let whole = [self.files.get(name).map_or("", Rc::as_ref), text].concat();
        self.write(name, whole.as_str().into()).map(|()| whole.len())
    }

    pub fn remove(&mut self, name: &str) {
        self.total_bytes -= Rc::make_mut(&mut self.files).remove(name).map_or(0, |text| text.len());
    }
}

pub(crate) fn no_such_file(path: &str) -> String {
    format!("{path}: No such file or directory. `ls` lists the scenario's files")
}
