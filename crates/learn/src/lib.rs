//! Maximum-entropy classifiers on sparse rows, with cross-validation and significance tests.
