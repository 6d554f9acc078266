"""The report's sections: each turns Results into neutral blocks."""
