//! Each test opens the link as its receiver would, and reads the answer there.

mod dumps;
mod scripts;

use schedlab_explanation::answer::Subject;
use schedlab_explanation::drill::Fault;
use schedlab_protocol::question::{Search, Shrunk, SmallLink, asked_in};
use schedlab_question::{Question, Shrinking};
use schedlab_scenario::{Files, Run, Script};
use schedlab_session::link::Link;

/// Asks about `NAMESPACE/KIND/NAME` at the script's end. A pod's name may be only its start.
fn search(script: &str, asked: &str, fault: Option<Fault>) -> Search {
    let (script, mut run) = (Script::parse(script).unwrap(), Run::new(0, Files::new()));
    run.finish(&script, &mut ()).unwrap();
    let [namespace, kind, name] = asked.split('/').collect::<Vec<_>>()[..] else { panic!("{asked}") };
    let pod = run.cluster().pods().find(|pod| kind == "pod" && pod.name().starts_with(name));
    let subject = Subject::new(kind, namespace, pod.map_or(name, |pod| pod.name()));
    let mut shrinking = Shrinking::new(script, run, Question { subject, fault });
    std::iter::repeat_with(|| shrinking.advance()).find(|search| !matches!(search, Search::Working(_))).unwrap()
}

#[track_caller]
fn shrunk(script: &str, asked: &str, fault: Option<Fault>) -> Shrunk {
    match search(script, asked, fault) {
        Search::Done(shrunk) => *shrunk,
        other => panic!("{other:?}"),
    }
}

/// What Why says where a link opens, after checking that the link is sound and fits a chat.
#[track_caller]
fn opened(small: &SmallLink) -> String {
    assert!(small.fragment.len() < 1_900, "{}", small.script);
    let (link, subject) = (Link::parse(&small.fragment).unwrap(), asked_in(&small.fragment).unwrap());
    assert_eq!(link.script, small.script);
    let mut run = Run::new(link.seed, Files::new());
    run.reach(&Script::parse(&link.script).unwrap(), link.cursor.unwrap()).unwrap();
    assert_eq!(link.outcome_warning(&run), None);
    let answer = schedlab_diagnosis::why(run.cluster(), &subject).unwrap();
    answer.lead.iter().chain(&answer.details).map(|reason| format!("{}\n", reason.text)).collect()
}

/// Both links say each of `said`, and the neutral one has none of the `private` words.
#[track_caller]
fn assert_links(shrunk: &Shrunk, said: &[&str], private: &str) {
    let neutral = shrunk.link(true).unwrap();
    for link in [&shrunk.with_own_names, neutral] {
        let answer = opened(link);
        said.iter().for_each(|words| assert!(answer.contains(words), "{words}\n{answer}\n{}", link.script));
    }
    let readable = [neutral.fragment.split("&script=").next().unwrap(), &neutral.script].concat().to_lowercase();
    private.split(' ').for_each(|word| assert!(!readable.contains(word), "{word}\n{readable}"));
}
