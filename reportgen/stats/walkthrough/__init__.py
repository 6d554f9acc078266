"""The matrices of the walkthrough. They are for reading: no fit is computed from them."""
