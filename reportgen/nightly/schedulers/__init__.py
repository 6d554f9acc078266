"""A daily job under cron, systemd or GitHub Actions."""
