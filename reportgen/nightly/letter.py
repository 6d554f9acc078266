"""What a run has to say by mail: its failures, its findings and its reports."""

import base64
import datetime
import email.utils
import mimetypes
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from email.message import EmailMessage
from pathlib import Path

from reportgen.config.spec import Spec
from reportgen.nightly.outcome import Outcome
from reportgen.report.words import Words

MAX_ATTACHED_BYTES = 15_000_000
"""Encoding adds a third, and common servers refuse a message of over 25 MB."""


@dataclass(frozen=True)
class Letter:
    """It has no addresses: those are read when it is sent, so that a corrected config also corrects waiting mail."""

    id: str
    written: str
    subject: str
    body: str
    attachments: Mapping[str, str]
    """Base 64, by file name."""
    delivered: Sequence[str] = ()
    """The recipients who already have it."""

    def message(self, sender: str, recipients: Sequence[str]) -> EmailMessage:
        message = EmailMessage()
        headers = {"From": sender, "To": ", ".join(recipients), "Subject": self.subject, "Date": self.written}
        for name, value in (headers | {"Message-ID": self.id, "Auto-Submitted": "auto-generated"}).items():
            message[name] = value
        message.set_content(self.body, cte="quoted-printable")
        for name, content in self.attachments.items():
            kind, _, subtype = (mimetypes.guess_type(name)[0] or "application/octet-stream").partition("/")
            message.add_attachment(base64.b64decode(content), maintype=kind, subtype=subtype, filename=name)
        return message


def write_letter(spec: Spec, outcome: Outcome, date: datetime.date) -> Letter | None:
    """None where `email.when` asks for no mail after such a run. A failure is always mailed."""
    assert spec.email
    when, words = spec.email.when, Words(spec.language, "reportgen.nightly")
    told = {
        group: digest
        for group, digest in outcome.digests.items()
        if when == "always" or (when == "change" and digest.changed)
    }
    if not told and not outcome.failures:
        return None
    parts = [words("mail.failed", config=outcome.config.name)] * bool(outcome.failures)
    parts += [failure.message for failure in outcome.failures]
    if outcome.left_out:
        parts.append(words("index.left_out", count=outcome.left_out, column=spec.by))
    for group, digest in told.items():
        parts += [digest.findings] if group is None else [f"=== {spec.by}: {group} ===", digest.findings]
    attachments, too_large = _attachments([min(outcome.paths[group], key=_preference) for group in told])
    if too_large:
        parts += [words("mail.too_large"), "\n".join(str(path.absolute()) for path in too_large)]
    kind = "failure" if outcome.failures else "change" if when == "change" else "report"
    subject = words(f"mail.subject.{kind}", title=spec.title or outcome.config.stem, date=date.isoformat())
    identity, now = email.utils.make_msgid(domain="reportgen.invalid"), email.utils.formatdate(localtime=True)
    return Letter(identity, now, _one_line(subject), "\n\n".join(parts) + "\n", attachments)


def _preference(path: Path) -> int:
    return {".pdf": 0, ".html": 1}.get(path.suffix.lower(), 2)


def _attachments(paths: Sequence[Path]) -> tuple[dict[str, str], list[Path]]:
    attached: dict[str, str] = {}
    too_large, room = [], MAX_ATTACHED_BYTES
    # Where the group names a folder, the files' own names are all alike.
    depth = next((n for n in range(1, 9) if len({path.parts[-n:] for path in paths}) == len(paths)), 0)
    for path in paths:
        if len(content := path.read_bytes()) > room:
            too_large.append(path)
        else:
            room -= len(content)
            attached[_one_line("-".join(path.parts[-depth:]))] = base64.b64encode(content).decode()
    return attached, too_large


def _one_line(text: str) -> str:
    """A line break would start another header, and `=?` an encoded word that may hold one."""
    return " ".join("".join(letter if letter.isprintable() else " " for letter in text).split()).replace("=?", "= ?")
