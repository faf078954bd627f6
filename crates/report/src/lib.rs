//! Counts, tables, plots and pages about discourse connectives.
