"""Reports that run unattended: batches, history, mail and scheduler files."""
