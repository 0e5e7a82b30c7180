//! One term of node affinity, as the scheduler reads it. It checks more than the API server does.
//!
//! Upstream: `component-helpers/scheduling/corev1/nodeaffinity`.

use schedlab_api::{FieldError, Object, Operator, Requirement, Value, names};

use crate::{PREFERRED, REQUIRED};

/// All of a term must hold. One that is empty or has errors matches nothing.
#[derive(Clone, Debug, PartialEq)]
pub struct NodeTerm {
    pub expressions: Vec<Requirement>,
    /// Requirements on `metadata.name`.
    pub fields: Vec<Requirement>,
    /// Their paths start at the term.
    pub(crate) errors: Vec<FieldError>,
}

impl NodeTerm {
    pub(crate) fn required(node_affinity: &Value) -> Option<Vec<Self>> {
        node_affinity
            .get(REQUIRED)
            .map(|required| required["nodeSelectorTerms"].items().iter().map(Self::new).collect())
    }

    pub(crate) fn preferred(node_affinity: &Value) -> Vec<(i32, Self)> {
        let weighted = |term: &Value| (term["weight"].int() as i32, Self::new(&term["preference"]));
        node_affinity[PREFERRED].items().iter().map(weighted).collect()
    }

    pub(crate) fn new(term: &Value) -> Self {
        let mut errors = Vec::new();
        let mut read = |list: &str, check: fn(&Value, &str, &mut Vec<FieldError>)| {
            let items = term[list].items();
            items.iter().enumerate().for_each(|(index, item)| check(item, &format!("{list}[{index}]"), &mut errors));
            items.iter().filter_map(Requirement::from_value).collect()
        };
        let (expressions, fields) = (read("matchExpressions", check_expression), read("matchFields", check_field));
        Self { expressions, fields, errors }
    }

    /// Its errors, with `path` as the path of the term.
    pub(crate) fn errors_at(&self, path: String) -> impl Iterator<Item = FieldError> {
        self.errors.iter().map(move |error| FieldError { path: format!("{path}.{}", error.path), ..error.clone() })
    }
}

fn check_expression(expression: &Value, path: &str, errors: &mut Vec<FieldError>) {
    let Some(Requirement { key, operator, values }) = Requirement::from_value(expression) else {
        let known = ["In", "NotIn", "Exists", "DoesNotExist", "Gt", "Lt"];
        return errors.push(FieldError::unsupported(
            &format!("{path}.operator"),
            expression["operator"].text(),
            &known,
        ));
    };
    let mut refuse = |field: &str, value: &Value, why: &str| {
        errors.extend((!why.is_empty()).then(|| FieldError::invalid(&format!("{path}.{field}"), value, why)));
    };
    refuse("key", &expression["key"], &names::label_key(&key).join("; "));
    let is_numeric = matches!(operator, Operator::Gt | Operator::Lt);
    let wrong_count = match operator {
        Operator::In | Operator::NotIn if values.is_empty() => "for 'in', 'notin' operators, values set can't be empty",
        Operator::Exists | Operator::DoesNotExist if !values.is_empty() => {
            "values set must be empty for exists and does not exist"
        }
        _ if is_numeric && values.len() != 1 => "for 'Gt', 'Lt' operators, exactly one value is required",
        _ => "",
    };
    refuse("values", &expression["values"], wrong_count);
    let values = || expression["values"].items().iter().enumerate();
    for (index, value) in values().filter(|(_, value)| is_numeric && value.text().parse::<i64>().is_err()) {
        refuse(&format!("values[{index}]"), value, "for 'Gt', 'Lt' operators, the value must be an integer");
    }
    for (index, value) in values() {
        refuse(&format!("values[{index}][{key}]"), value, &names::label_value(value.text()).join("; "));
    }
}

fn check_field(requirement: &Value, path: &str, errors: &mut Vec<FieldError>) {
    let (operator, values, known) = (requirement["operator"].text(), &requirement["values"], ["In", "NotIn"]);
    if !known.contains(&operator) {
        errors.push(FieldError::unsupported(&format!("{path}.operator"), operator, &known));
    } else if values.items().len() != 1 {
        errors.push(FieldError::invalid(&format!("{path}.values"), values, "must have one element"));
    }
}
