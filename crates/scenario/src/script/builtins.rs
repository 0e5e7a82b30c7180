//! The shell's own commands, and what to write in place of those that it lacks.

use super::code::is_name;

const BUILTINS: [&str; 6] = ["export", "unset", "alias", "test", "[", ":"];

const LACKING: [(&[&str], &str); 9] = [
    (
        &["set", "shopt"],
        "Leave this line out. Join commands with `&&` to stop at a failure; `schedlab run --strict` reports every failure",
    ),
    (&["case", "select"], "Write `if [ \"$X\" = a ]; then …; elif …; fi`"),
    (&["[["], "Write `[ … ]`, with double quotes around variables"),
    (&["read", "mapfile"], "Write `for x in $(COMMAND); do …; done`, or use `xargs`"),
    (
        &["function", "return", "local"],
        "There are no functions. Write the commands where they are used, or in a `for` loop",
    ),
    (&["declare", "readonly", "let", "expr"], "Write `NAME=value`, or `NAME=$((1 + 2))`"),
    (&["source", ".", "eval", "bash", "sh"], "Write the commands themselves in the script"),
    (&["envsubst"], "A here-document fills in variables: write `kubectl apply -f - <<EOF`"),
    (&["exit"], "A script runs to its end. Put the commands that may be skipped in an `if`"),
];

pub(crate) fn is_builtin(name: &str) -> bool {
    BUILTINS.contains(&name)
}

/// Says what to write instead, if `name` is a part of bash that is not here.
pub(super) fn refusal(name: &str) -> Option<String> {
    let (_, advice) = LACKING.iter().find(|(names, _)| names.contains(&name))?;
    Some(format!("`{name}` is not supported. {advice}"))
}

/// Refuses the forms of a builtin that are not supported. The assignments of an `export` are not among its `args`.
pub(crate) fn check_words(name: &str, args: &[String]) -> Result<(), String> {
    match name {
        "alias" if args != ["k=kubectl"] => {
            Err("the only alias is `k=kubectl`. Use a variable: `kgp='kubectl get pods'`, and then `$kgp`".to_owned())
        }
        "export" if !args.iter().all(|arg| is_name(arg)) => {
            Err("write `export NAME=value`, without spaces around `=`".to_owned())
        }
        "unset" if !args.iter().all(|arg| is_name(arg)) => Err("write `unset NAME`, without `$` or flags".to_owned()),
        _ => Ok(()),
    }
}
