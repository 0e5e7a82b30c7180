//! Changes in kubectl, and in the tables that the API server prints for it.
