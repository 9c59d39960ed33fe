"""A model as the author of records and tasks. It returns data, which is checked before anything is kept."""
