//! Reads basic and extended regular expressions, with GNU's additions.

use schedlab_api::limits::MAX_DEPTH;

use super::{Anchor, Class, Node, Syntax};

/// Each named class as the first and last characters of its ranges.
const NAMED_CLASSES: [(&str, &str); 12] = [
    ("alpha", "azAZ"),
    ("alnum", "azAZ09"),
    ("digit", "09"),
    ("xdigit", "09afAF"),
    ("lower", "az"),
    ("upper", "AZ"),
    ("space", "  \t\r"),
    ("blank", "  \t\t"),
    ("punct", "!/:@[`{~"),
    ("graph", "!~"),
    ("print", " ~"),
    ("cntrl", "\0\x1f\x7f\x7f"),
];

/// Parses one pattern, and adds the sets of characters that it uses to `classes`. Also counts its groups.
pub(super) fn parse(source: &str, syntax: Syntax, classes: &mut Vec<Class>) -> Result<(Node, usize), String> {
    let mut parser = Parser { rest: source, syntax, classes, depth: 0, groups: 0 };
    let node = match syntax {
        Syntax::Fixed => Node::Sequence(source.chars().map(|c| parser.literal(c)).collect()),
        Syntax::Basic | Syntax::Extended => parser.choice()?,
    };
    Ok((node, parser.groups))
}

/// The first and last characters of the ranges of a class such as `alpha`.
pub(in crate::tools) fn named_class(name: &str) -> Option<Vec<(char, char)>> {
    NAMED_CLASSES.iter().find(|(known, _)| *known == name).map(|(_, ends)| ranges(ends))
}

struct Parser<'a> {
    rest: &'a str,
    syntax: Syntax,
    classes: &'a mut Vec<Class>,
    /// How many groups are open.
    depth: usize,
    groups: usize,
}

impl<'a> Parser<'a> {
    fn choice(&mut self) -> Result<Node, String> {
        let mut branches = vec![self.sequence()?];
        while self.eat_operator('|') {
            branches.push(self.sequence()?);
        }
        Ok(Node::Choice(branches))
    }

    fn sequence(&mut self) -> Result<Node, String> {
        let mut nodes = Vec::new();
        while !self.at_end_of_branch() {
            let mut node = self.atom(nodes.is_empty())?;
            let mut repeats = 0;
            // In a basic pattern, the star of `^*` is an ordinary character.
            while !(self.syntax == Syntax::Basic && matches!(node, Node::Anchor(Anchor::LineStart)))
                && let Some((least, most)) = self.repeat()?
            {
                repeats += 1;
                if repeats > 3 {
                    return Err("the pattern has more than three repeat operators in a row".to_owned());
                }
                node = Node::Repeat { node: Box::new(node), least, most };
            }
            nodes.push(node);
        }
        Ok(Node::Sequence(nodes))
    }

    fn at_end_of_branch(&self) -> bool {
        self.rest.is_empty()
            || self.after_operator('|').is_some()
            || self.depth > 0 && self.after_operator(')').is_some()
    }

    fn atom(&mut self, is_first: bool) -> Result<Node, String> {
        if self.eat_operator('(') {
            return self.group();
        }
        let is_extended = self.syntax == Syntax::Extended;
        Ok(match self.next() {
            Some('.') => self.class(Class { negated: true, ranges: Vec::new(), letters: false }),
            Some('[') => self.bracket()?,
            Some('^') if is_extended || is_first => Node::Anchor(Anchor::LineStart),
            Some('$') if is_extended || self.at_end_of_branch() => Node::Anchor(Anchor::LineEnd),
            Some('*' | '+' | '?') if is_extended => Node::Sequence(Vec::new()),
            Some('\\') => self.escape()?,
            Some(c) => self.literal(c),
            None => Node::Sequence(Vec::new()),
        })
    }

    fn group(&mut self) -> Result<Node, String> {
        self.depth += 1;
        if self.depth > MAX_DEPTH {
            return Err(format!("the pattern's groups nest more than {MAX_DEPTH} deep, which is the limit"));
        }
        self.groups += 1;
        let node = Node::Group(self.groups, Box::new(self.choice()?));
        self.depth -= 1;
        if self.eat_operator(')') { Ok(node) } else { Err("the pattern has an unmatched (".to_owned()) }
    }

    fn escape(&mut self) -> Result<Node, String> {
        let c = self.next().ok_or("the pattern ends in a backslash")?;
        Ok(match c {
            'w' | 'W' => self.class(Class { negated: c == 'W', ranges: ranges("azAZ09__"), letters: true }),
            's' | 'S' => self.class(Class { negated: c == 'S', ranges: ranges("  \t\r"), letters: false }),
            'b' => Node::Anchor(Anchor::Boundary),
            'B' => Node::Anchor(Anchor::NotBoundary),
            '<' => Node::Anchor(Anchor::WordStart),
            '>' => Node::Anchor(Anchor::WordEnd),
            '1'..='9' => return Err(format!("back-references such as \\{c} are not supported")),
            ')' if self.syntax == Syntax::Basic => return Err("the pattern has an unmatched \\)".to_owned()),
            _ => self.literal(c),
        })
    }

    fn bracket(&mut self) -> Result<Node, String> {
        let mut class = Class { negated: self.eat("^"), ranges: Vec::new(), letters: false };
        // A `]` that comes first is an ordinary character.
        while class.ranges.is_empty() || !self.eat("]") {
            if let Some((name, rest)) = self.rest.strip_prefix("[:").and_then(|rest| rest.split_once(":]")) {
                class.ranges.extend(named_class(name).ok_or(format!("[:{name}:] is not a character class"))?);
                class.letters |= matches!(name, "alpha" | "alnum" | "graph" | "print");
                self.rest = rest;
                continue;
            }
            let unmatched = "the pattern has an unmatched [";
            let first = self.next().ok_or(unmatched)?;
            let last =
                if !self.rest.starts_with("-]") && self.eat("-") { self.next().ok_or(unmatched)? } else { first };
            if last < first {
                return Err(format!("the range {first}-{last} runs backwards"));
            }
            class.ranges.push((first, last));
        }
        Ok(self.class(class))
    }

    /// The least and most times that the next operator repeats its operand, if it is a repeat.
    fn repeat(&mut self) -> Result<Option<(usize, Option<usize>)>, String> {
        if self.eat("*") {
            return Ok(Some((0, None)));
        } else if self.eat_operator('+') {
            return Ok(Some((1, None)));
        } else if self.eat_operator('?') {
            return Ok(Some((0, Some(1))));
        }
        let Some(inside) = self.after_operator('{') else { return Ok(None) };
        let is_basic = self.syntax == Syntax::Basic;
        let interval = inside.split_once(if is_basic { r"\}" } else { "}" });
        let Some((bounds, rest)) =
            interval.filter(|(bounds, _)| bounds.chars().all(|c| c == ',' || c.is_ascii_digit()))
        else {
            // In an extended pattern, a brace that opens no interval is an ordinary character.
            return if is_basic { Err(r"the pattern has an unmatched \{".to_owned()) } else { Ok(None) };
        };
        let (least, most) = bounds.split_once(',').unwrap_or((bounds, bounds));
        let number = |text: &str| (!text.is_empty()).then(|| text.parse::<u16>().map(usize::from)).transpose();
        match (number(least), number(most)) {
            (Ok(least), Ok(most)) if !bounds.is_empty() && most.is_none_or(|most| least <= Some(most)) => {
                self.rest = rest;
                Ok(Some((least.unwrap_or(0), most)))
            }
            _ => Err(format!("{{{bounds}}} is not a valid number of repeats")),
        }
    }

    fn literal(&mut self, c: char) -> Node {
        self.class(Class { negated: false, ranges: vec![(c, c)], letters: false })
    }

    fn class(&mut self, class: Class) -> Node {
        self.classes.push(class);
        Node::Class(self.classes.len() - 1)
    }

    /// The text after an operator, which needs a backslash in a basic pattern and none in an extended one.
    fn after_operator(&self, operator: char) -> Option<&'a str> {
        self.rest.strip_prefix(if self.syntax == Syntax::Basic { "\\" } else { "" })?.strip_prefix(operator)
    }

    fn eat_operator(&mut self, operator: char) -> bool {
        self.after_operator(operator).map(|rest| self.rest = rest).is_some()
    }

    fn eat(&mut self, text: &str) -> bool {
        self.rest.strip_prefix(text).map(|rest| self.rest = rest).is_some()
    }

    fn next(&mut self) -> Option<char> {
        let mut characters = self.rest.chars();
        let next = characters.next();
        self.rest = characters.as_str();
        next
    }
}

fn ranges(ends: &str) -> Vec<(char, char)> {
    ends.chars().step_by(2).zip(ends.chars().skip(1).step_by(2)).collect()
}
