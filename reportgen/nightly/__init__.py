"""What a scheduled run adds round the pipeline: history, mail, schedulers and status."""
