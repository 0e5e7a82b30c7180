//! Changes in defaults, validation and admission.
