"""From the table as it was read to the table that the models see."""
