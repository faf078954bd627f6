//! The jonction command: tag, count and convert discourse connectives, and train models.
