"""The walkthrough: each model worked in typeset matrices, with enough digits to redo it by hand."""
