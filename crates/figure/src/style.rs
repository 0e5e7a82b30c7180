//! The page's colours, from `web/styles/tokens.css`. They are spelled out, since slide programs know no CSS variables.

use crate::picture::Tone;

const TYPE: &str = "\
text{font-family:'JetBrains Mono',ui-monospace,'SF Mono',Menlo,Consolas,'DejaVu Sans Mono',monospace;font-size:11px}
.sans{font-family:Inter,system-ui,-apple-system,'Segoe UI',Roboto,sans-serif}
.name{font-size:14px;font-weight:600}.zone{font-size:12px;font-weight:400}.clock{font-size:20px}
.log text{font-size:12px;fill:#e3e8f0}.log .at{fill:#85adff}.log .news{fill:#f0bd5e}.log .error{fill:#ff9188}
.ring{fill:none;stroke-width:3.5}
";

/// A selector, a property, and its colour in the light and in the dark.
const COLOURS: [(&str, &str, &str, &str); 19] = [
    ("text", "fill", "#1a2130", "#e3e8f0"),
    (".ground", "fill", "#f4f6f9", "#11151c"),
    (".card", "fill", "#fff", "#181d26"),
    (".chip", "fill", "#fff", "#202733"),
    (".console", "fill", "#181d26", "#181d26"),
    (".ground,.console", "stroke", "#e0e4eb", "#2b3342"),
    (".card,.dashed", "stroke", "#c5ccd8", "#465167"),
    (".track", "fill", "#c5ccd8", "#465167"),
    (".accent", "fill", "#2156d9", "#85adff"),
    (".good", "fill", "#13743c", "#62d394"),
    (".plain", "fill", "#5a6579", "#9ba7bb"),
    (".warn", "fill", "#875200", "#f0bd5e"),
    (".bad", "fill", "#b9261c", "#ff9188"),
    (".good-wash", "fill", "#e3f5ea", "#15332a"),
    (".plain-wash", "fill", "#eef1f6", "#2a3241"),
    (".warn-wash", "fill", "#fff3d9", "#372c16"),
    (".bad-wash", "fill", "#fdebe9", "#3e2124"),
    (".spent", "stroke", "#e0e4eb", "#465167"),
    (".left,.alarm", "stroke", "#b9261c", "#ff9188"),
];

/// The workloads' colours, as the classes `o0` and so on.
pub const OWNERS: [(&str, &str); 8] = [
    ("#7c4ddb", "#a98bf5"),
    ("#0b8f96", "#3cc5cc"),
    ("#d2620f", "#f59a52"),
    ("#2b74e4", "#6ba4fa"),
    ("#c93a94", "#ef7fc4"),
    ("#7f8c12", "#b9c74a"),
    ("#8d6345", "#c69c7c"),
    ("#53627c", "#a4b2ca"),
];

pub fn css() -> String {
    let (mut day, mut night) = (String::new(), String::new());
    let mut add = |selector: &str, property: &str, light: &str, dark: &str| {
        day += &format!("{selector}{{{property}:{light}}}");
        night += &format!("{selector}{{{property}:{dark}}}");
    };
    for (selector, property, light, dark) in COLOURS {
        add(selector, property, light, dark);
    }
    for (index, (light, dark)) in OWNERS.into_iter().enumerate() {
        add(&format!(".o{index}"), "color", light, dark);
    }
    format!("{TYPE}{day}\n@media (prefers-color-scheme:dark){{{night}}}\n")
}

pub fn class(tone: Tone) -> &'static str {
    match tone {
        Tone::Good => "good",
        Tone::Plain => "plain",
        Tone::Warn => "warn",
        Tone::Bad => "bad",
    }
}
