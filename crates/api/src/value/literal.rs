//! `json!`, and what it needs to turn the expressions in it into values.

use std::borrow::Cow;
use std::rc::Rc;

use serde::Serialize;

use super::{Map, Value};

/// A value written as JSON, with Rust expressions for any of its keys and values. It borrows them.
#[macro_export]
macro_rules! json {
    (@items [$($done:expr,)*]) => { $crate::Value::Array(vec![$($done),*]) };
    (@items [$($done:expr,)*] $item:tt $(, $($rest:tt)*)?) => {
        $crate::json!(@items [$($done,)* $crate::json!($item),] $($($rest)*)?)
    };
    (@items [$($done:expr,)*] $item:expr $(, $($rest:tt)*)?) => {
        $crate::json!(@items [$($done,)* $crate::json!($item),] $($($rest)*)?)
    };

    // The parentheses gather the tokens of a key until its colon.
    (@entries [$($done:expr,)*] ()) => { $crate::Value::Object($crate::Map::of(&mut [$($done),*])) };
    (@entries [$($done:expr,)*] ($($key:tt)+) : $value:tt $(, $($rest:tt)*)?) => {
        $crate::json!(
            @entries [$($done,)* (AsRef::<str>::as_ref(&$($key)+), $crate::json!($value)),] () $($($rest)*)?
        )
    };
    (@entries $done:tt ($($key:tt)+) : $value:expr $(, $($rest:tt)*)?) => {
        $crate::json!(@entries $done ($($key)+) : $value, $($($rest)*)?)
    };
    (@entries $done:tt ($($key:tt)*) $next:tt $($rest:tt)*) => {
        $crate::json!(@entries $done ($($key)* $next) $($rest)*)
    };

    (null) => { $crate::Value::Null };
    ([$($items:tt)*]) => { $crate::json!(@items [] $($items)*) };
    ({$($entries:tt)*}) => { $crate::json!(@entries [] () $($entries)*) };
    ($other:expr) => {{
        #[allow(unused_imports)]
        use $crate::value::literal::{Direct, Serialized};
        (&$crate::value::literal::Given(&$other)).value()
    }};
}

/// An expression in `json!`. Rust picks [`Direct`] for it where that applies, and [`Serialized`] otherwise.
pub struct Given<'a, Inner: ?Sized>(pub &'a Inner);

/// The way for text, numbers and values, which shares their maps.
pub trait Direct {
    /// The expression as a value.
    fn value(&self) -> Value;
}

impl<Inner: ToJson + ?Sized> Direct for Given<'_, Inner> {
    fn value(&self) -> Value {
        self.0.to_json_value()
    }
}

/// The way for any other type that serde can write.
pub trait Serialized {
    /// The expression as a value, or null if JSON has no form for it.
    fn value(&self) -> Value;
}

impl<Inner: Serialize + ?Sized> Serialized for &Given<'_, Inner> {
    fn value(&self) -> Value {
        serde_json::to_string(self.0).and_then(|text| serde_json::from_str(&text)).unwrap_or_default()
    }
}

/// A type that becomes a value without serde.
pub trait ToJson {
    /// The same as a value.
    fn to_json_value(&self) -> Value;
}

macro_rules! to_json {
    ($([$($generics:tt)*] $source:ty: |$given:ident| $value:expr;)*) => {$(
        impl<$($generics)*> ToJson for $source {
            fn to_json_value(&self) -> Value {
                let $given = self;
                $value
            }
        }
    )*};
}

to_json! {
    [] Value: |value| value.clone();
    [] Map: |map| map.clone().into();
    [] bool: |flag| (*flag).into();
    [] f64: |number| (*number).into();
    [] str: |text| text.into();
    [] String: |text| text.as_str().into();
    [] Cow<'_, str>: |text| (**text).into();
    [Inner: ToJson + ?Sized] &Inner: |inner| Inner::to_json_value(inner);
    [Inner: ToJson + ?Sized] &mut Inner: |inner| Inner::to_json_value(inner);
    [Inner: ToJson + ?Sized] Box<Inner>: |inner| Inner::to_json_value(inner);
    [Inner: ToJson + ?Sized] Rc<Inner>: |inner| Inner::to_json_value(inner);
    [Inner: ToJson] Option<Inner>: |inner| inner.as_ref().map_or(Value::Null, Inner::to_json_value);
    [Item: ToJson] [Item]: |items| Value::Array(items.iter().map(Item::to_json_value).collect());
    [Item: ToJson] Vec<Item>: |items| items[..].to_json_value();
    [Item: ToJson, const LENGTH: usize] [Item; LENGTH]: |items| items[..].to_json_value();
}
