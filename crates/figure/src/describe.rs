//! The text alternative: what happens, and how it ends.

use schedlab_message::{Message, message, sentences};

use crate::film::{Caption, Frame};
use crate::text::clip;

const LONGEST_QUOTE: usize = 200;

pub fn title(frames: &[Frame]) -> Message {
    let [from, to] = [frames.first(), frames.last()].map(|frame| frame.map(|it| it.at.clock()).unwrap_or_default());
    if from == to { message!("figure-title-still", time = to) } else { message!("figure-title", from, to) }
}

pub fn description(frames: &[Frame]) -> Message {
    let mut all = Vec::new();
    for (time, caption) in frames.iter().flat_map(|frame| &frame.captions) {
        let time = time.clock();
        all.push(match caption {
            Caption::Command(command) => message!("figure-command", time, command = clip(command, LONGEST_QUOTE)),
            Caption::Error(error) => message!("figure-at", time, sentence = clip(error, LONGEST_QUOTE)),
            Caption::News(sentence) => message!("figure-at", time, sentence),
        });
    }
    if let Some(Frame { at, picture, .. }) = frames.last() {
        all.push(message!("figure-state", time = at.clock()));
        for node in &picture.nodes {
            all.push(message!("figure-node", node = &node.name));
            all.extend(node.badges.iter().map(|(badge, _)| message!("figure-badge", node = &node.name, badge)));
        }
        all.extend(picture.pods.iter().map(|pod| match &pod.node {
            Some(node) => message!("figure-pod", pod = &pod.name, node, status = &pod.status.0),
            None => message!("figure-pod-waits", pod = &pod.name, status = &pod.status.0),
        }));
    }
    sentences(&all)
}
