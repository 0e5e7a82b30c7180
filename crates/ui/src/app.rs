//! The root component, which feeds the reducer and carries out its effects.

use gloo_timers::callback::{Interval, Timeout};
use schedlab_protocol::{File, Severity};
use wasm_bindgen::closure::Closure;
use yew::html::Scope;
use yew::prelude::*;

use crate::components::{Dispatch, Ui, keys, page};
use crate::message::{Effect, Message};

use crate::state::State;
use crate::{bridge, dom, embed, lesson};

const TICK_MILLISECONDS: u32 = 50;
const SAVE_DELAY_MILLISECONDS: u32 = 300;

/// The page.
pub struct App {
    state: State,
    dispatch: Dispatch,
    on_file: bridge::FileHandler,
    ticker: Option<Interval>,
    save_timer: Option<Timeout>,
}

impl Component for App {
    type Message = Message;
    type Properties = ();

    fn create(context: &Context<Self>) -> Self {
        let options = embed::options();
        let saved = if options.embedded { None } else { bridge::from_js(bridge::load_work()) };
        let (state, effects) = State::start(options, bridge::fragment(), saved);
        let dispatch = Dispatch::new(context.link().callback(|message| message));
        let app = Self { state, on_file: file_handler(dispatch.clone()), dispatch, ticker: None, save_timer: None };
        app.listen(context.link().clone());
        app.perform(effects);
        app
    }

    fn update(&mut self, _: &Context<Self>, message: Message) -> bool {
        let redraws = !matches!(message, Message::Tick(_) | Message::Save);
        let effects = self.state.reduce(message);
        self.perform(effects);
        self.set_timers();
        redraws
    }

    fn view(&self, _: &Context<Self>) -> Html {
        page(&Ui { state: &self.state, dispatch: &self.dispatch })
    }
}

impl App {
    /// Subscribes to the browser's events, for as long as the page is open.
    fn listen(&self, scope: Scope<Self>) {
        // Yew may put a message off until after the page has gone, so this save cannot go through the reducer.
        let hidden = scope.clone();
        let on_hide = Closure::<dyn Fn()>::new(move || {
            if let Some(work) = hidden.get_component().and_then(|app| app.state.unsaved_work()) {
                bridge::save_work(bridge::to_js(&work));
            }
        });
        let on_key = Closure::<dyn Fn(String) -> bool>::new(move |key: String| {
            let message = scope.get_component().and_then(|app| keys::message_for(&key, &app.state));
            message.map(|message| scope.send_message(message)).is_some()
        });
        dom::install(on_key.into_js_value(), on_hide.into_js_value());
        let dispatch = self.dispatch.clone();
        let on_link = Closure::<dyn Fn()>::new(move || dispatch.send(Message::OpenLink(bridge::fragment())));
        bridge::on_fragment_change(on_link.into_js_value());
        bridge::on_files_dropped(&self.on_file);
    }

    fn set_timers(&mut self) {
        if !self.state.clock.is_playing() {
            self.ticker = None;
        } else if self.ticker.is_none() {
            let dispatch = self.dispatch.clone();
            let tick = move || dispatch.send(Message::Tick(js_sys::Date::now() as i64));
            self.ticker = Some(Interval::new(TICK_MILLISECONDS, tick));
        }
        if !self.state.saving.due {
            self.save_timer = None;
        } else if self.save_timer.is_none() {
            let dispatch = self.dispatch.clone();
            self.save_timer = Some(Timeout::new(SAVE_DELAY_MILLISECONDS, move || dispatch.send(Message::Save)));
        }
    }

    fn perform(&self, effects: Vec<Effect>) {
        for effect in effects {
            match effect {
                Effect::Ask(question, request) => {
                    let answer = bridge::ask(&request);
                    self.send_later(async move { Message::Answered(question, answer.await) });
                }
                Effect::Save(work) => self.dispatch.send(Message::Saved(bridge::save_work(bridge::to_js(&work)))),
                Effect::StartNewWork => bridge::start_new_work(),
                Effect::Resume(id) => self.dispatch.send(match bridge::from_js(bridge::open_work(&id)) {
                    Some(work) => Message::Resumed(work),
                    None => Message::Notify(Severity::Error, "That work is no longer in this browser.".into()),
                }),
                Effect::Forget(id) => bridge::forget_work(&id),
                Effect::OpenLesson(id) => lesson::open(&id, &self.dispatch),
                Effect::ClearFragment => {
                    bridge::clear_fragment();
                    lesson::show_address(&self.state);
                }
                Effect::CopyLink(fragment) => {
                    self.send_later(async move { Message::Copied(bridge::copy(&bridge::link_to(&fragment)).await) });
                }
                Effect::Download(file) => bridge::download(&file.name, &file.text),
                Effect::PickFiles => bridge::pick_files(&self.on_file),
                Effect::ToggleTheme => bridge::toggle_theme(),
                Effect::Reveal(selector) => dom::reveal(selector),
                Effect::SelectPrompt => dom::select_text(".prompt textarea"),
            }
        }
    }

    fn send_later(&self, message: impl Future<Output = Message> + 'static) {
        let dispatch = self.dispatch.clone();
        wasm_bindgen_futures::spawn_local(async move { dispatch.send(message.await) });
    }
}

fn file_handler(dispatch: Dispatch) -> bridge::FileHandler {
    Closure::new(move |name: String, text: Option<String>, problem: Option<String>| {
        dispatch.send(match text {
            Some(text) => Message::FileArrived(File { name, text: text.into() }),
            None => Message::Notify(Severity::Error, problem.unwrap_or_default()),
        });
    })
}
