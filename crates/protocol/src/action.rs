//! What a user can do to a scenario or to its clock.

use std::rc::Rc;

use schedlab_message::Message;
use serde::{Deserialize, Serialize};

use crate::{Cursor, File, ImageBehaviour, LessonRun, PodName};

/// One thing to do at the cursor. A new command goes in at the cursor, and leaves the cursor just after its start.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Action {
    /// Only show the cluster.
    #[default]
    Look,
    Seek(Cursor),
    /// Let this many milliseconds pass.
    Advance(i64),
    NextEvent,
    PreviousEvent,
    /// Go to the script's end.
    ToEnd,
    /// Let time pass until the blocked foreground command ends, if it ever does.
    FinishWaiting,
    /// Text from the terminal or an offer: one command or many, perhaps with prompts. A draft that it reads is
    /// written first. `lab use kubernetes` changes the script's release, wherever the cursor is.
    Run(String),
    /// A lesson's Run button. It acts in the present, wherever the cursor is.
    RunBlock(Box<LessonRun>),
    /// Ctrl-C on the blocked foreground command, or else on the newest background one.
    Interrupt,
    /// Controls on the cards, which become commands. Several make one revision of the script.
    Click(Vec<Click>),
    /// Write the file and `kubectl apply` it, or give it to the scheduler if it is a KubeSchedulerConfiguration.
    Apply(File),
    /// Write the file and `kubectl replace --force` it.
    Replace(File),
    /// Rewrite the file where it was last written, and replay to the same cursor.
    Replay(File),
    /// `rm` a file.
    RemoveFile(String),
    /// Start a new scenario from a dump of a cluster, keeping only what scheduling needs.
    Import(File),
    /// Take this as the whole script. A cursor at or past the old script's end goes to the new one's.
    SetScript(Rc<str>),
    /// Remove the commands after the cursor that fail.
    DiscardFailing,
    /// Remove every command after the cursor.
    DiscardFuture,
    /// Take another seed, if possible one that breaks the selected pod's tie the other way.
    Reseed,
    /// Take the scenario and the cursor from a link's fragment, given without the `#`. An embed may add the release
    /// of a script that names none.
    OpenLink(String, Option<String>),
}

/// A control that stands for a command. Values are as the user typed them, and the engine quotes them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Click {
    /// The engine picks a free name when this one is empty. Labels are `key=value,…`.
    AddNode {
        name: String,
        labels: String,
        control_plane: bool,
    },
    Node {
        node: String,
        change: NodeChange,
    },
    /// Cut off or reconnect every node whose label `key` has this value.
    ConnectGroup {
        key: String,
        value: String,
        connected: bool,
    },
    DeletePod(PodName),
    /// Say how an image behaves, in every pod.
    MarkImage(String, ImageBehaviour),
    /// Say how much memory a pod uses, as a quantity.
    UseMemory(PodName, String),
}

/// What a card can do to its node.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum NodeChange {
    /// Taints are `key=value:Effect`. With only `old` it is removed, with only `new` added, and with both replaced.
    Taint {
        old: Option<String>,
        new: Option<String>,
    },
    /// As for taints, with labels as `key=value`.
    Label {
        old: Option<String>,
        new: Option<String>,
    },
    /// As `cpu=8,memory=16Gi`.
    Capacity(String),
    /// Have the node report a condition, such as `DiskPressure`, as True or False.
    Condition {
        kind: String,
        status: bool,
    },
    Cordon(bool),
    Connect(bool),
    /// With `--ignore-daemonsets`.
    Drain,
    Delete,
}

/// A button that the engine proposes.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Offer {
    pub label: Message,
    pub remedy: Remedy,
}

/// What an offer's button does.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Remedy {
    /// Change the text that was checked. Only diagnostics offer this.
    Edit(Vec<TextEdit>),
    Act(Action),
    /// Start a new scenario from the text that was checked.
    Import,
    /// Open a pod in Why, at this moment unless the clock is past it.
    Explain(PodName, Cursor),
    ShowImportReport,
}

/// Replaces a range, in UTF-16 units, of the text as it was before any of the edits.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct TextEdit {
    pub from: u32,
    pub to: u32,
    pub insert: String,
}
