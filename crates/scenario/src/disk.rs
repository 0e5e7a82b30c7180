//! The scenario's files. They live in the run: a script never touches the real disk.

use std::rc::Rc;

use schedlab_api::limits::MAX_FILE_BYTES;
use schedlab_kubectl::Files;

use crate::script::write::quote;

pub(crate) const NULL_DEVICE: &str = "/dev/null";

/// The most that all files may hold together, so that copying files cannot exhaust memory.
const MAX_TOTAL_BYTES: usize = 4 * MAX_FILE_BYTES;

/// Where a real kubelet finds its static pods.
pub(crate) const MANIFESTS: &str = "/etc/kubernetes/manifests";

/// Copying a folder into itself doubles the files, even empty ones.
const MAX_FILES: usize = 100_000;

/// The name under which a path is stored: `./web.yaml` is `web.yaml`.
pub fn file_name(path: &str) -> &str {
    path.trim_start_matches("./")
}

#[derive(Clone)]
pub(crate) struct Disk {
    files: Rc<Files>,
    total_bytes: usize,
    /// About a change that would have done more on a real node.
    warning: Option<String>,
}

impl Disk {
    pub fn new(files: Files) -> Disk {
        Disk { total_bytes: files.values().map(|text| text.len()).sum(), files: Rc::new(files), warning: None }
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
        if self.files.len() >= MAX_FILES && !self.files.contains_key(name) {
            return Err(format!("there would be more than {MAX_FILES} files, which is the limit"));
        }
        self.total_bytes = total_bytes;
        self.warning = static_pod_advice(name).or(self.warning.take());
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
        self.warning = removal_advice(name).or(self.warning.take());
    }

    /// The line to print about the latest changes, or nothing.
    pub fn take_warning(&mut self) -> String {
        self.warning.take().map(|warning| format!("Warning: {warning}\n")).unwrap_or_default()
    }
}

pub(crate) fn no_such_file(path: &str) -> String {
    let advice = static_pod_advice(path).unwrap_or("`ls` lists the scenario's files".to_owned());
    format!("{path}: No such file or directory. {advice}")
}

/// The rest of a path that leads into the kubelet's folder of static pods.
fn in_manifests(path: &str) -> Option<&str> {
    let rest = path.strip_prefix(MANIFESTS)?;
    (rest.is_empty() || rest.starts_with('/')).then(|| rest.trim_start_matches('/'))
}

/// What does the same as writing to this path on a real node, if it is among the static pods.
pub(crate) fn static_pod_advice(path: &str) -> Option<String> {
    let instead = match in_manifests(path)? {
        "kube-scheduler.yaml" => "To configure the scheduler, run `lab set scheduler -f FILE`. \
                                  To stop or start it, run `lab stop scheduler` or `lab start scheduler`"
            .to_owned(),
        name => format!(
            "To start a static pod, run `lab add static-pod NODE -f {}`. To stop one, run `lab remove static-pod NODE POD`",
            if name.is_empty() { "FILE".to_owned() } else { quote(path) }
        ),
    };
    Some(format!("No kubelet reads {MANIFESTS} here. {instead}"))
}

/// The same for taking the file away.
pub(crate) fn removal_advice(path: &str) -> Option<String> {
    let instead = match in_manifests(path)? {
        "kube-scheduler.yaml" => "To stop the scheduler, run `lab stop scheduler`",
        _ => "To stop a static pod, run `lab remove static-pod NODE POD`",
    };
    Some(format!("No kubelet reads {MANIFESTS} here. {instead}"))
}
