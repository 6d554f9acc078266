"""`reportgen assign`: each student's sample, key, worksheet and solution."""
