"""Results to tables, figures and findings in the reader's language; then HTML, PDF and the exports."""
