//! Links, embed code and downloads.

use std::rc::Rc;

use schedlab_message::Message;
use schedlab_protocol::{Cursor, Drafts, File, Link, Request, Response, Scenario, ShareQuery};

use super::State;
use super::answer::Answer;
use crate::event::{Dialog, Effect, Sharing, Topic};

#[derive(Default)]
pub struct Links {
    /// What the user has chosen to keep or to leave out.
    pub query: ShareQuery,
    /// The link in the dialog.
    pub link: Link,
    /// Whether the browser let the page copy it, if that has been tried.
    pub is_copied: Option<bool>,
    /// An embed's link to the full playground, without a moment.
    way_out: Answer<(Scenario, Drafts), String>,
}

impl Links {
    pub(super) fn way_out_answered(&mut self, answer: Result<Response, Message>) {
        self.way_out.receive(if let Ok(Response::Link(link)) = answer { link.fragment } else { String::new() });
    }
}

impl State {
    pub(super) fn share(&mut self, purpose: Sharing, is_first: bool) {
        self.pause();
        // Whatever the user chose for one link, the next starts from the safe choice for dumps.
        self.screen.sharing.query.keeps_dumps &= !is_first;
        self.ask(Topic::Share { purpose, is_first }, Request::Share(self.screen.sharing.query.clone()));
    }

    pub(super) fn share_with(&mut self, query: ShareQuery) {
        self.screen.sharing.query = query;
        self.share(if self.screen.dialog == Some(Dialog::Embed) { Sharing::Embed } else { Sharing::Copy }, false);
    }

    pub(super) fn linked(&mut self, purpose: Sharing, is_first: bool, link: Link) {
        let sharing = &mut self.screen.sharing;
        let needs_thought = link.changes_outcome || (!link.secrets.is_empty() && !sharing.query.omits_secrets);
        let exists = !link.fragment.is_empty();
        (sharing.link, sharing.is_copied) = (link, None);
        if is_first || self.screen.dialog.is_some() {
            self.screen.dialog = Some(if purpose == Sharing::Embed && exists { Dialog::Embed } else { Dialog::Share });
        }
        if purpose == Sharing::Copy && is_first && exists && !needs_thought {
            self.copy_link();
        }
    }

    pub(super) fn copy_link(&mut self) {
        self.effects.push(Effect::CopyLink(self.screen.sharing.link.fragment.clone()));
    }

    pub(super) fn send_way_out(&mut self) {
        let drafts = || self.work.drafts().clone();
        if self.options.embedded && self.screen.sharing.way_out.ask((self.work.scenario().clone(), drafts())) {
            self.ask(Topic::WayOut, Request::Share(ShareQuery { drafts: Some(drafts()), ..ShareQuery::default() }));
        }
    }

    /// The fragment that opens the full playground on what an embed shows now, or on its lesson.
    pub fn way_out(&self) -> String {
        let Cursor { at, step } = self.work.cursor;
        match self.screen.sharing.way_out.value().split_once("&engine=") {
            Some((start, rest)) if self.work.lesson.is_none() => format!("{start}&t={at}&step={step}&engine={rest}"),
            _ => self.work.address().fragment,
        }
    }

    pub(super) fn download_script(&mut self, text: Rc<str>) {
        self.download(File { name: "scenario.sh".into(), text });
    }

    pub(super) fn download(&mut self, file: File) {
        self.screen.dialog.take_if(|dialog| *dialog != Dialog::Share);
        self.effects.push(Effect::Download(file));
    }
}
