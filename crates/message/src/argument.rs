//! The values that fill a message's gaps.

use std::borrow::Cow;
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use crate::Message;

/// One such value.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Argument {
    /// What is the same in every language: a name, a time, a quantity. Also the key of a variant.
    Text(String),
    Number(i64),
    /// What is translated too, such as a list.
    Message(Message),
}

/// What `message!` takes as an argument.
pub trait ToArgument {
    fn to_argument(&self) -> Argument;
}

/// The arguments that can choose a plural form.
#[diagnostic::on_unimplemented(message = "this message has plural forms, so `{Self}` must be a whole number")]
pub trait Count: ToArgument {}

impl<T: ToArgument + ?Sized> ToArgument for &T {
    fn to_argument(&self) -> Argument {
        T::to_argument(self)
    }
}

impl<T: Count> Count for &T {}

impl ToArgument for Message {
    fn to_argument(&self) -> Argument {
        Argument::Message(self.clone())
    }
}

/// Chooses between the variants `[yes]` and `[no]`.
impl ToArgument for bool {
    fn to_argument(&self) -> Argument {
        if *self { "yes" } else { "no" }.to_argument()
    }
}

macro_rules! texts {
    ($($type:ty),*) => {$(
        impl ToArgument for $type {
            fn to_argument(&self) -> Argument {
                Argument::Text(str::to_owned(self))
            }
        }
    )*};
}

macro_rules! numbers {
    ($($type:ty),*) => {$(
        impl ToArgument for $type {
            fn to_argument(&self) -> Argument {
                Argument::Number(i128::try_from(*self).unwrap_or(i128::MAX).min(i64::MAX.into()) as i64)
            }
        }

        impl Count for $type {}
    )*};
}

texts!(str, String, Rc<str>, Box<str>, Cow<'_, str>);
numbers!(u8, u16, i32, u32, i64, u64, usize);
