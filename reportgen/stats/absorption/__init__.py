"""The within transformation, which takes absorbed effects out of columns without making their dummies."""
