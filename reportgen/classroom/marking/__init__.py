"""`reportgen grade`: from the files handed in to marks, feedback and the class report."""
