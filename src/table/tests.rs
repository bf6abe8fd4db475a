//! Tests of a table with a real database and handed-in moments.
