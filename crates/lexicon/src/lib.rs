//! Lexicons of discourse connectives, and a matcher that finds their forms in tokens.
