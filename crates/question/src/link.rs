//! Makes a sketch's link, and checks the very script that the link holds.

use schedlab_api::Time;
use schedlab_protocol::question::{SmallLink, asking};
use schedlab_scenario::privacy::Choices;
use schedlab_scenario::{parse_interval, quote, seconds};
use schedlab_session::share::Shared;

use crate::judge::{Judge, Played, Reply};
use crate::sketch::Sketch;

/// Names decide ties, and so does the seed. This many are tried for one that undoes a renaming's changes.
const SEEDS: u64 = 24;

/// `None` unless the screened script gives the same answer on some seed, with at most this many failed commands.
pub(crate) async fn link(judge: &Judge, sketch: &Sketch, most_failures: usize, limit: u64) -> Option<SmallLink> {
    for later in 0..SEEDS {
        let link = link_on_its_seed(judge, &sketch.reseeded(later), most_failures).await;
        if link.is_some() || judge.meter.spent() > limit {
            return link;
        }
    }
    None
}

async fn link_on_its_seed(judge: &Judge, sketch: &Sketch, most_failures: usize) -> Option<SmallLink> {
    let screen = |text: &str| {
        Shared::new(text, &Default::default(), sketch.seed, Choices { keeps_dumps: false, omits_secrets: true }).ok()
    };
    let (written, reply) = judge.try_out(sketch, most_failures).await?;
    let (meter, end) = (&judge.meter, written.run.cluster().now());
    meter.allow(2 * judge.allowance.get());
    let screened = Played::of(meter, screen(&written.text)?.link.script, sketch.seed, end).await?;
    let reply = judge.same_reply(&screened.run, reply.subject, sketch.question.fault.as_ref()).await?;
    let (whole, moment) = with_question(screened.text, end, &reply);
    let mut shared = screen(&whole).filter(|shared| !shared.is_altered)?;
    shared.open_at(&Played::of(meter, whole, sketch.seed, moment).await?.run);
    let fragment = asking(&shared.link.to_fragment(), &reply.subject);
    Some(SmallLink { fragment, script: shared.link.script, answer: reply.sentences })
}

/// A script that ends at `end`, followed by the fault and the question. Also gives the moment at which the link opens.
fn with_question(mut text: String, end: Time, reply: &Reply) -> (String, Time) {
    let mut question = format!("lab why {}", quote(&reply.subject.to_string()));
    if !matches!(&*reply.subject.namespace, "" | "default") {
        question.extend([" -n ", &quote(&reply.subject.namespace)]);
    }
    question.push('\n');
    let Some((fault, hurts_at)) = &reply.fault else { return (text + &question, end) };
    let sleep = |line: &str| parse_interval(line.strip_prefix("sleep ")?).ok();
    let (mut now, mut is_marked) = (Some(end), false);
    for line in fault.lines() {
        if sleep(line).is_none() && !std::mem::replace(&mut is_marked, true) {
            text += "# The fault\n";
        }
        match now.zip(sleep(line)).map(|(start, time)| (start, start.plus(time))) {
            // The question goes where it hurts, if that is in a `sleep`.
            Some((start, stop)) if is_marked && start < *hurts_at && *hurts_at < stop => {
                let (before, after) = (seconds(hurts_at.since(start)), seconds(stop.since(*hurts_at)));
                text += &format!("sleep {before}\n{}sleep {after}\n", std::mem::take(&mut question));
            }
            _ => text.extend([line, "\n"]),
        }
        now = now.filter(|_| !line.contains("drain")).map(|now| now.plus(sleep(line).unwrap_or_default()));
    }
    (text + &question, *hurts_at)
}
