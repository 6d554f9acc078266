"""Class lists in, and marks out, as Moodle and Canvas write them."""
