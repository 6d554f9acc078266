"""The numbers behind each figure."""
