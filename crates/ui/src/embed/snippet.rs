//! The code that an author pastes into a page.

use schedlab_message::message;

use super::settings::Settings;
use crate::language::words;

/// The address of the iframe view of a share link.
pub fn frame_address(link: &str, settings: &Settings) -> String {
    let (page, fragment) = link.split_once('#').unwrap_or((link, ""));
    let mut address = format!("{page}?embed");
    for (name, value) in settings.written() {
        address += &value.map_or_else(|| format!("&{name}"), |value| format!("&{name}={value}"));
    }
    format!("{address}#{fragment}")
}

/// A plain iframe, for a host that allows no script.
pub fn iframe(link: &str, settings: &Settings, height: u32) -> String {
    let title = escape(&words(&message!("embed-frame-title")));
    let address = escape(&frame_address(link, settings));
    format!(
        "<iframe src=\"{address}\" title=\"{title}\" loading=\"lazy\" \
         width=\"100%\" height=\"{height}\" style=\"border: 0\"></iframe>"
    )
}

/// The element around the script itself. It is HTML that also survives being pasted into Markdown.
pub fn element(site: &str, script: &str, seed: u64, settings: &Settings) -> String {
    let mut attributes = String::new();
    for (name, value) in settings.written().into_iter().chain((seed != 0).then(|| ("seed", Some(seed.to_string())))) {
        attributes += &value.map_or_else(|| format!(" {name}"), |value| format!(" {name}=\"{value}\""));
    }
    // Markdown leaves a `div` alone, but only as far as the next blank line, so there must be none.
    let mut code = String::new();
    for (index, line) in escape(script).split('\n').enumerate() {
        if index > 0 {
            code += if line.trim().is_empty() { "&#10;" } else { "\n" };
        }
        code += line;
    }
    let site = escape(site);
    format!(
        "<script src=\"{site}embed.js\" defer></script>\n\
         <div><sched-lab{attributes}><pre><code>{code}</code></pre></sched-lab></div>"
    )
}

/// What a Markdown link says.
pub fn link_text() -> String {
    words(&message!("embed-link-text"))
}

/// A link to the full playground.
pub fn markdown(link: &str) -> String {
    format!("[{}]({})", link_text(), link.replace('(', "%28").replace(')', "%29"))
}

/// Braces are escaped too, since many site generators would read `{{` as a template.
fn escape(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('"', "&quot;").replace("{{", "{&#123;")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::embed::settings::Theme;

    #[test]
    fn the_frame_address_holds_only_what_differs_from_the_defaults() {
        let link = "https://example.org/lab/#v=1&script=abc";
        assert_eq!(frame_address(link, &Settings::default()), "https://example.org/lab/?embed#v=1&script=abc");

        let mut settings = Settings::default().with_panels(&|panel| panel == "nodes");
        settings.theme = Theme::Dark;
        settings.read_only = true;
        let expected = "https://example.org/lab/?embed&panels=nodes&theme=dark&readonly#v=1&script=abc";
        assert_eq!(frame_address(link, &settings), expected);
    }

    #[test]
    fn the_element_keeps_markup_as_text_and_has_no_blank_line() {
        let code = element("https://example.org/", "# </code> & {{ x }}\n\n  \nsleep 1\n", 7, &Settings::default());
        assert_eq!(
            code,
            "<script src=\"https://example.org/embed.js\" defer></script>\n\
             <div><sched-lab seed=\"7\"><pre><code># &lt;/code> &amp; {&#123; x }}&#10;&#10;  \n\
             sleep 1&#10;</code></pre></sched-lab></div>"
        );
    }
}
