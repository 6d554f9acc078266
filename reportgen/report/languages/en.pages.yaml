page:
  scroll: Scroll sideways for more
  index: All reports
