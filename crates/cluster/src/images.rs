//! What the user declares about images: no container runs, so nothing goes wrong unless it is said to.

use std::rc::Rc;

use schedlab_api::Object;
use schedlab_api::compact::BTreeMap;

use crate::{Pod, Workload};

/// What is wrong with an image.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ImageFault {
    /// It cannot be pulled. Containers that run it already go on.
    PullError,
    /// Its containers exit at once, with this code.
    Crash(u8),
    /// Its containers run, and never become ready.
    NeverReady,
}

/// The images that are not healthy.
#[derive(Clone, Default)]
pub(crate) struct Images(BTreeMap<String, Marks>);

#[derive(Clone, Default)]
struct Marks {
    everywhere: Option<ImageFault>,
    /// What an import saw, by namespace and workload. It spares the containers that are running.
    by_workload: BTreeMap<(Rc<str>, Rc<Workload>), ImageFault>,
}

/// One spelling for `nginx`, `nginx:latest` and `docker.io/library/nginx`.
fn short_name(image: &str) -> &str {
    let image = image.strip_prefix("docker.io/").unwrap_or(image);
    let image = image.strip_prefix("library/").unwrap_or(image);
    image.strip_suffix(":latest").unwrap_or(image)
}

impl Images {
    /// Replaces all that is known of an image. `None` makes it healthy.
    pub fn mark(&mut self, image: &str, fault: Option<ImageFault>) {
        self.0.remove(short_name(image));
        if fault.is_some() {
            self.0.insert(short_name(image).to_owned(), Marks { everywhere: fault, ..Marks::default() });
        }
    }

    /// Marks an image for the containers that this pod's workload starts.
    pub fn mark_for_workload(&mut self, image: &str, pod: &Pod, fault: ImageFault) {
        self.0.entry(short_name(image).to_owned()).or_default().by_workload.insert(workload_of(pod), fault);
    }

    /// The fault that a running container meets.
    pub fn everywhere(&self, image: &str) -> Option<ImageFault> {
        self.0.get(short_name(image))?.everywhere
    }

    /// The fault that a container of this pod meets when it starts.
    pub fn at_start(&self, image: &str, pod: &Pod) -> Option<ImageFault> {
        let marks = self.0.get(short_name(image))?;
        marks.by_workload.get(&workload_of(pod)).copied().or(marks.everywhere)
    }

    pub fn affect(&self, pod: &Pod) -> bool {
        !self.0.is_empty() && pod.container_specs().any(|(spec, _)| self.at_start(spec["image"].text(), pod).is_some())
    }
}

fn workload_of(pod: &Pod) -> (Rc<str>, Rc<Workload>) {
    (pod.shape().namespace.clone(), pod.workload.clone())
}
