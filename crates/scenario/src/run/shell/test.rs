//! `test` and `[ … ]`.

use crate::disk::Disk;

pub(super) fn holds(args: &[&str], disk: &Disk) -> Result<bool, String> {
    let number = |text: &str| text.trim().parse::<i64>().map_err(|_| format!("{text}: integer expression expected"));
    Ok(match *args {
        [] => false,
        [text] | ["-n", text] => !text.is_empty(),
        ["-z", text] => text.is_empty(),
        ["-f", name] => disk.read(name).is_ok(),
        ["-e", name] => disk.read(name).is_ok() || is_folder(name, disk),
        ["-d", name] => is_folder(name, disk),
        ["-s", name] => disk.read(name).is_ok_and(|text| !text.is_empty()),
        [left, "=" | "==", right] => left == right,
        [left, "!=", right] => left != right,
        [left, "-eq", right] => number(left)? == number(right)?,
        [left, "-ne", right] => number(left)? != number(right)?,
        [left, "-lt", right] => number(left)? < number(right)?,
        [left, "-le", right] => number(left)? <= number(right)?,
        [left, "-gt", right] => number(left)? > number(right)?,
        [left, "-ge", right] => number(left)? >= number(right)?,
        ["!", ref rest @ ..] if rest.len() < 4 => !holds(rest, disk)?,
        _ => {
            return Err("this is not one test with -n -z -e -f -d -s = != -eq -ne -lt -le -gt or -ge. \
                        Put double quotes around variables, and join tests with `&&` or `||`"
                .to_owned());
        }
    })
}

fn is_folder(name: &str, disk: &Disk) -> bool {
    let prefix = format!("{}/", crate::file_name(name).trim_end_matches('/'));
    matches!(name, "." | "./") || disk.files().keys().any(|file| file.starts_with(&prefix))
}
