"""What page one says, and why."""
