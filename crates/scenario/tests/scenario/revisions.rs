//! Reading only the part of a script around an edit gives what reading all of it does.

use std::rc::Rc;

use schedlab_scenario::Script;

use crate::parse;
use crate::random::Random;

const LINES: [&str; 10] = [
    "kubectl get pods\n",
    "sleep 5\n",
    "sleep 200000d\n",
    "# a comment\n\n",
    "cat > a <<'EOF'\nsleep 1\n日本語\nEOF\n",
    "  kubectl get \\\n  nodes &\r\n",
    "for i in 1 2; do\n  echo $i\ndone\n",
    "lab add node n{1..3}\n",
    "echo 'one\ntwo' | grep o\n",
    "kubectl cordon a",
];
const DAMAGE: [&str; 9] = ["", "\n", "\\\n", "'", "EOF\n", " |\n", "# ", "\u{feff}", "lab use kubernetes 1.35\n"];

#[test]
fn a_revision_is_read_as_its_whole_text_is() {
    let (mut random, mut spliced) = (Random::new(1), 0);
    for _ in 0..4000 {
        let old = random.text(&LINES, 9);
        let Ok(script) = Script::parse(&old) else { continue };
        let is_in_line = random.one_in(3);
        let places = (0..=old.len())
            .filter(|at| old.get(..*at).is_some_and(|it| is_in_line || it.is_empty() || it.ends_with('\n')));
        let places = Vec::from_iter(places);
        let start = random.below(places.len());
        let end = (start + random.below(3)).min(places.len() - 1);
        let inserted = if random.one_in(3) { random.text(&DAMAGE, 2) } else { random.text(&LINES, 2) };
        let new = [&old[..places[start]], &inserted, &old[places[end]..]].concat();
        match (script.revised(&old, &new), Script::parse(&new)) {
            (Ok(revised), Ok(whole)) => {
                assert_eq!(revised.commands().len(), whole.commands().len(), "{old:?} to {new:?}");
                for (one, other) in revised.commands().iter().zip(whole.commands()) {
                    let places = [one, other].map(|it| (it.line, &it.range, &it.words, it.background, it.timeout));
                    assert!(one.same_as(other) && places[0] == places[1], "{old:?} to {new:?}");
                }
                let firsts = revised.commands().first().zip(script.commands().first());
                spliced += usize::from(firsts.is_some_and(|(one, other)| Rc::ptr_eq(&one.head, &other.head)));
            }
            (revised, whole) => assert_eq!(revised.err(), whole.err(), "{old:?} to {new:?}"),
        }
    }
    assert!(spliced > 300, "{spliced}");
}

#[test]
fn commands_far_from_an_edit_are_not_read_again() {
    let half = "kubectl get pods\nsleep 1\n".repeat(50);
    let (old, new) = (half.repeat(2), format!("{half}kubectl cordon a\n{half}"));
    let script = parse(&old);
    let revised = script.revised(&old, &new).unwrap();
    let is_kept =
        |new: &&schedlab_scenario::Command| script.commands().iter().any(|old| Rc::ptr_eq(&old.head, &new.head));
    assert!(revised.commands().iter().filter(is_kept).count() >= 196);
}
