//! The root component, which feeds the reducer and carries out its effects.

use std::cell::RefCell;
use std::rc::Rc;

use gloo_timers::callback::{Interval, Timeout};
use schedlab_protocol::{File, Response, Severity};
use wasm_bindgen::prelude::{Closure, JsValue};
use yew::prelude::*;

use crate::browser::{self, RealBrowser};
use crate::components::{Dispatch, Ui, keys, page};
use crate::event::{Effect, Event, Learn, Write};
use crate::tab::BrowserTab;
use crate::{bridge, dom, embed, language, lesson, problem};

const TICK_MILLISECONDS: u32 = 50;
const SAVE_DELAY_MILLISECONDS: u32 = 300;
const TIDY_DELAY_MILLISECONDS: u32 = 2_000;

/// The page.
pub struct App {
    tab: Rc<RefCell<BrowserTab<RealBrowser>>>,
    dispatch: Dispatch,
    on_file: bridge::FileHandler,
    ticker: Option<Interval>,
    save_timer: Option<Timeout>,
}

impl Component for App {
    type Message = Event;
    type Properties = ();

    fn create(context: &Context<Self>) -> Self {
        let dispatch = Dispatch::new(context.link().callback(|event| event));
        let tab = Rc::new(RefCell::new(BrowserTab::new(embed::options(), RealBrowser(dispatch.clone()))));
        let mut app = Self { tab, on_file: file_handler(dispatch.clone()), dispatch, ticker: None, save_timer: None };
        app.listen();
        Component::update(&mut app, context, Event::Navigated(browser::address()));
        app
    }

    fn update(&mut self, _: &Context<Self>, event: Event) -> bool {
        let is_slice = matches!(event, Event::Answered(_, Ok(Response::Searched(false))));
        let is_tick = matches!(event, Event::Tick(_));
        if matches!(event, Event::Save) {
            self.save_timer = None;
        }
        let effects = self.tab.borrow_mut().handle(event);
        self.perform(effects);
        self.set_timers();
        // A slice changes nothing on the screen, unless no other follows it.
        !(is_tick || is_slice && self.tab.borrow().state.is_busy())
    }

    fn view(&self, _: &Context<Self>) -> Html {
        let page = page(&Ui { state: &self.tab.borrow().state, dispatch: &self.dispatch });
        // The key makes components that keep their words draw them again in a new language.
        html! { <><key={language::tag().as_str()}>{page}</></> }
    }
}

impl App {
    /// Subscribes to the browser's events, for as long as the page is open.
    fn listen(&self) {
        let (tab, dispatch) = (Rc::clone(&self.tab), self.dispatch.clone());
        let on_key = Closure::<dyn Fn(String) -> bool>::new(move |key: String| {
            let event = keys::event_for(&key, &tab.borrow().state);
            event.map(|event| dispatch.send(event)).is_some()
        });
        dom::install(on_key.into_js_value());
        let listener = |event: fn() -> Event| {
            let dispatch = self.dispatch.clone();
            Closure::<dyn Fn()>::new(move || dispatch.send(event())).into_js_value()
        };
        browser::on_navigation(listener(|| Event::Navigated(browser::address())));
        browser::on_work_changed(listener(|| Event::StorageChanged));
        bridge::on_files_dropped(&self.on_file);
        let dispatch = self.dispatch.clone();
        let on_dump = move |name: String, percent: Option<u8>, packed: Option<String>| {
            dispatch.send(match packed {
                Some(text) => Event::DumpArrived(File { name, text: text.into() }),
                None => Event::DumpProgressed(name, percent),
            });
        };
        bridge::watch_dumps(Closure::<dyn Fn(_, _, _)>::new(on_dump).into_js_value());
        if !self.tab.borrow().state.options.embedded {
            self.look_after_storage();
        }
    }

    fn look_after_storage(&self) {
        // Yew may put an event off until after the page has gone, so this save does not wait for it.
        let (tab, dispatch) = (Rc::clone(&self.tab), self.dispatch.clone());
        let on_leaving = Closure::<dyn Fn()>::new(move || {
            let effects = tab.borrow_mut().handle(Event::Leaving);
            debug_assert!(effects.is_empty(), "a save is only an errand");
            // This one finds nothing left to save, and redraws.
            dispatch.send(Event::Save);
        });
        browser::on_leaving(on_leaving.into_js_value());
        let dispatch = self.dispatch.clone();
        let tidy = move || {
            browser::sweep_bases();
            dispatch.send(Event::Tidy);
        };
        Timeout::new(TIDY_DELAY_MILLISECONDS, tidy).forget();
    }

    fn set_timers(&mut self) {
        let state = &self.tab.borrow().state;
        if !state.clock.is_playing() {
            self.ticker = None;
        } else if self.ticker.is_none() {
            let dispatch = self.dispatch.clone();
            let tick = move || dispatch.send(Event::Tick(js_sys::Date::now() as i64));
            self.ticker = Some(Interval::new(TICK_MILLISECONDS, tick));
        }
        if !state.is_save_due() {
            self.save_timer = None;
        } else if self.save_timer.is_none() {
            let dispatch = self.dispatch.clone();
            self.save_timer = Some(Timeout::new(SAVE_DELAY_MILLISECONDS, move || dispatch.send(Event::Save)));
        }
    }

    fn perform(&self, effects: Vec<Effect>) {
        for effect in effects {
            match effect {
                Effect::Ask(question, request) => {
                    let answer = bridge::ask(&request);
                    self.send_later(async move { Event::Answered(question, answer.await) });
                }
                Effect::Keep(_) => unreachable!("the tab has run the errands"),
                Effect::FetchLesson(id) => self.send_later(async move {
                    let course = lesson::fetch(&id).await;
                    Event::Learn(Learn::Arrived(id, course))
                }),
                Effect::FetchChapters => {
                    self.send_later(async { Event::Learn(Learn::Chapters(lesson::fetch_chapters().await)) });
                }
                Effect::LoadLessonDrafts(text) => {
                    let stored = bridge::from_js(bridge::read_lesson_drafts()).unwrap_or_default();
                    self.dispatch.send(Event::Write(Write::Loaded(stored, text)));
                }
                Effect::StoreLessonDrafts(text, earlier) => {
                    let is_stored = bridge::write_lesson_drafts(&text, earlier.as_deref());
                    self.dispatch.send(Event::Write(Write::Stored(is_stored)));
                }
                Effect::Examine(inquiry) => self
                    .send_later(async move { Event::Write(Write::Examined(Rc::new(lesson::examine(inquiry).await))) }),
                Effect::ReportToHost { has_failed } => bridge::report_to_host(has_failed),
                Effect::CopyLink(fragment) => {
                    self.send_later(async move { Event::Copied(bridge::copy(&bridge::link_to(&fragment)).await) });
                }
                Effect::CopyLead(text) => self.send_later(async move {
                    let is_copied = bridge::copy(&text).await;
                    Event::LeadCopied(text, is_copied)
                }),
                Effect::Download(file) => bridge::download(&file.name, &file.text),
                Effect::PickFiles => bridge::pick_files(&self.on_file),
                Effect::StopReadingDump => bridge::stop_reading_dump(),
                Effect::ToggleTheme => bridge::toggle_theme(),
                Effect::ChooseLanguage(tag) => {
                    self.send_later(async move { Event::LanguageChosen(language::choose(&tag).await) });
                }
                Effect::Reveal(selector) => dom::reveal(&selector),
                Effect::Follow(selector) => dom::follow(&selector),
                Effect::ShowStep { index, takes_focus } => dom::show_step(index, takes_focus),
                Effect::Focus(selector) => dom::focus(selector),
                Effect::SelectPrompt => dom::select_text(".prompt textarea"),
            }
        }
    }

    fn send_later(&self, event: impl Future<Output = Event> + 'static) {
        let dispatch = self.dispatch.clone();
        wasm_bindgen_futures::spawn_local(async move { dispatch.send(event.await) });
    }
}

fn file_handler(dispatch: Dispatch) -> bridge::FileHandler {
    Closure::new(move |name: String, text: Option<String>, thrown: JsValue| {
        dispatch.send(match text {
            Some(text) => Event::FileArrived(File { name, text: text.into() }),
            None => Event::Notify(Severity::Error, problem::describe(&thrown)),
        });
    })
}
