//! Advice about the whole scenario.

use schedlab_message::message;
use schedlab_protocol::{Advice, Slice};
use yew::prelude::*;

use super::Ui;
use super::findings::{finding, place_link};
use super::lists::{Listed, row_pager};
use super::text::empty;

pub fn advice(ui: &Ui, advice: &Slice<Advice>) -> Html {
    if advice.total == 0 {
        return empty(&message!("panel-no-advice"));
    }
    let items = advice.items.iter().map(|item| finding(ui, &item.finding, place_link(ui, item.place.as_ref()), None));
    html! { <div class="advice"><ul>{for items}</ul>{row_pager(ui, Listed::Findings, advice)}</div> }
}
