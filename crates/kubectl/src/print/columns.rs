//! `-o custom-columns`.

use schedlab_api::Value;

use super::table::Table;
use super::{check_size, go_value};
use crate::failure::Failure;
use crate::jsonpath::JsonPath;

/// Column headers, each with the path of its value.
#[derive(Clone)]
pub struct CustomColumns {
    columns: Vec<(String, JsonPath)>,
}

impl CustomColumns {
    /// Reads `NAME:.metadata.name,NODE:.spec.nodeName`.
    pub fn parse(spec: &str) -> Result<CustomColumns, Failure> {
        if spec.is_empty() {
            return Err("custom-columns format specified but no custom columns given".into());
        }
        let pair = |column| {
            str::split_once(column, ':')
                .ok_or_else(|| format!("unexpected custom-columns spec: {column}, expected <header>:<json-path-expr>"))
        };
        Self::from_pairs(spec.split(',').map(pair).collect::<Result<_, _>>()?)
    }

    /// Reads a file with a line of headers and a line of paths.
    pub fn parse_file(text: &str) -> Result<CustomColumns, Failure> {
        let mut lines = text.lines().map(|line| line.split_whitespace().collect::<Vec<_>>());
        match (lines.next(), lines.next()) {
            (Some(headers), Some(paths)) if headers.len() == paths.len() => {
                Self::from_pairs(headers.into_iter().zip(paths).collect())
            }
            _ => Err("invalid template: expected a line of headers, and a line with a field path for each".into()),
        }
    }

    fn from_pairs(pairs: Vec<(&str, &str)>) -> Result<CustomColumns, Failure> {
        let columns = pairs.into_iter().map(|(header, path)| Ok((header.into(), JsonPath::parse_relaxed(path)?)));
        Ok(CustomColumns { columns: columns.collect::<Result<_, String>>()? })
    }

    /// Adds the header, which custom columns have even when there are no rows.
    pub fn add_header(&self, table: &mut Table) {
        table.add_header(self.columns.iter().map(|(header, _)| header.as_str()).collect());
    }

    pub fn add_row(&self, object: &Value, table: &mut Table) -> Result<(), Failure> {
        for (header, path) in &self.columns {
            let mut text = String::new();
            for value in path.find(object)?.concat() {
                text = text + &go_value(value) + ",";
                check_size(table.size() + text.len())?;
            }
            table.cell(header, text.strip_suffix(',').unwrap_or("<none>"));
        }
        table.end_row();
        Ok(())
    }
}
